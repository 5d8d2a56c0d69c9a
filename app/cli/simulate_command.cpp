#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/state_json.h"
#include "engine/bots/autopilot.h"
#include "engine/io/translate.h"
#include "engine/sim/replay.h"

#include <algorithm>

namespace mw {
namespace {

constexpr Ticks defaultSimulatedTicks = 36'000;
constexpr Ticks mostSimulatedTicks = 1'000'000'000;

/// The direction held from each tick on.
using InputScript = std::map<Ticks, Direction>;

InputScript parseInputScript(const QString& list) {
    InputScript script;
    for (const QString& entry : list.split(',')) {
        bool isNumber = false;
        const Ticks tick = entry.section(':', 0, 0).toInt(&isNumber);
        const auto key = std::ranges::find(directionKeys, entry.section(':', 1).trimmed().toLower().toStdString());
        if (!isNumber || tick < 0 || key == directionKeys.end())
            throw UsageError{tr("--inputs needs entries such as 0:left,30:up,31:none, not “%1”.").arg(entry)};
        if (!script.emplace(tick, static_cast<Direction>(key - directionKeys.begin())).second)
            throw UsageError{tr("--inputs gives tick %1 twice.").arg(tick)};
    }
    return script;
}

Direction scriptedDirection(const InputScript& script, Ticks tick) {
    const auto later = script.upper_bound(tick);
    return later == script.begin() ? Direction::None : std::prev(later)->second;
}

ExitCode runSimulate(const Arguments& arguments) {
    const int round = arguments.round();
    const Seed seed = arguments.seed().value_or(1);
    const bool isRecorded = arguments.parser.isSet("record");
    const Ticks ticks =
        arguments.number("ticks", 0, isRecorded ? maxReplayTicks : mostSimulatedTicks).value_or(defaultSimulatedTicks);
    const bool isTraced = arguments.parser.isSet("trace");
    const bool isScripted = arguments.parser.isSet("inputs");
    const InputScript script = isScripted ? parseInputScript(arguments.parser.value("inputs")) : InputScript{};

    const LoadedFile file = arguments.load();
    const QString recordPath = isRecorded ? arguments.output(file, "record") : QString();
    const std::shared_ptr<const Course> course = courseOfRound(file, round);
    if (!course)
        return ExitCode::Failed;

    Timeline recording({course, round, seed, Countdown::Skip});
    Game game = recording.game();
    const GameState& state = game.state();
    Autopilot autopilot(seed);
    while (state.tick < ticks && state.phase != Phase::Cleared && state.phase != Phase::GameOver) {
        if (isTraced)
            printLine(stateJson(game.stage(), state));
        const Input input{isScripted ? scriptedDirection(script, state.tick) : autopilot.steer(game.stage(), state)};
        game.advance(input);
        if (isRecorded)
            recording.play(input);
    }
    printLine(stateJson(game.stage(), state));
    if (isRecorded)
        saveRecording(recordPath, recording);
    return ExitCode::Done;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            tr("Play one round without a window, and print its last state as JSON."),
            FileCount::One,
            {roundOption(),
             seedOption(tr("The default is 1.")),
             {"ticks", tr("Stop after this many ticks, 60 to a second. The default is %1.").arg(defaultSimulatedTicks),
              "N"},
             {"inputs",
              tr("Hold each direction from its tick on, as in 0:left,30:up,31:none. Without it, the autopilot plays."),
              "LIST"},
             {"trace", tr("Print every state, a line each.")},
             {"record", tr("Save the game as a replay, such as game.mwreplay."), "OUT"}},
            runSimulate};
}

} // namespace mw
