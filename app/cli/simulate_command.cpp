#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/formats/translate.h"
#include "engine/run/simulate.h"

namespace mw {
namespace {

constexpr Ticks defaultSimulatedTicks = 36'000;

InputScript inputScriptOf(const QString& list) {
    const auto script = parseInputScript(list.toStdString());
    if (script)
        return *script;
    if (const std::optional<Ticks> tick = script.error().repeatedTick)
        throw UsageError{tr("--inputs gives tick %1 twice.").arg(*tick)};
    throw UsageError{tr("--inputs needs entries such as 0:left,30:up,31:none, not “%1”.")
                         .arg(QString::fromStdString(script.error().entry))};
}

void printState(const Game& game) {
    printLine(QString::fromStdString(stateJson(game.stage(), game.state())));
}

void runSimulate(const Arguments& arguments) {
    const Round round = arguments.round();
    const Seed seed = arguments.seed().value_or(1);
    const bool isRecorded = arguments.has("record");
    const Ticks ticks =
        arguments.number("ticks", 0, isRecorded ? maxReplayTicks : mostSimulatedTicks).value_or(defaultSimulatedTicks);
    const bool isTraced = arguments.has("trace");
    const bool isScripted = arguments.has("inputs");
    const InputScript script = isScripted ? inputScriptOf(arguments.parser.value("inputs")) : InputScript{};
    const int players = arguments.number("players", 1, maxSeats).value_or(1);
    if (players > 1 && isScripted)
        throw UsageError{tr("With --players, bots play every seat. Leave --inputs out.")};

    const LoadedFile file = arguments.load();
    const auto record = isRecorded ? std::optional(arguments.output(file, "record")) : std::nullopt;
    const std::shared_ptr<const Course> course = courseOfRound(file, round);

    Timeline recording(
        {.course = course, .round = round, .seed = seed, .countdown = Countdown::Skip, .players = players});
    printState(simulateRound(recording.setup(), ticks, script, [&](const Game& game, Input input) {
        if (isTraced)
            printState(game);
        if (isRecorded)
            recording.play(input);
    }));
    if (record)
        record->saveRecording(recording);
}

void runReplay(const Arguments& arguments) {
    const Replay replay = valueOrThrow(loadReplay(arguments.file()));
    const Playback playback = playBack(replay);
    printState(playback.timeline.gameAt(replay.length()));
    failIfDiverged(playback, arguments.file());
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
             {"players", tr("Two to four play together, all on the autopilot."), "N"},
             {"trace", tr("Print every state, a line each.")},
             {"record", tr("Save the game as a replay, such as game.mwreplay."), "OUT"},
             forceOption()},
            runSimulate};
}

Command replayCommand() {
    return {"replay",
            tr("Run a recorded game again without a window, and print its last state as JSON."),
            FileCount::One,
            {},
            runReplay};
}

} // namespace mw
