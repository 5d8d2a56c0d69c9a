#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/prover.h"
#include "engine/formats/translate.h"
#include "engine/run/simulate.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/bot_words.h"

// The commands that play one game without a window: simulate, replay and prove.
namespace mw {
namespace {

constexpr Ticks defaultSimulatedTicks = 36'000;

std::optional<OutputFile> outputIfNamed(const Arguments& arguments, const LoadedFile& source, const QString& option) {
    return arguments.has(option) ? std::optional(arguments.output(source, option)) : std::nullopt;
}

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
    const auto record = outputIfNamed(arguments, file, "record");
    const std::shared_ptr<const Course> course = requireCourse(file, round);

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

ProofSearch searchShowingProgress(const Stage& stage, Seed seed, SearchTicks budget) {
    ProgressLine progress;
    const QString work = tr("Searching. Budget spent:");
    return searchForGoodProof(stage, seed, budget, [&](const SearchProgress& search) {
        progress.show(work, search.spent, budget);
        return true;
    });
}

void runProve(const Arguments& arguments) {
    const Round round = arguments.round();
    const Seed seed = arguments.seed().value_or(1);
    const SearchTicks budget =
        arguments.number("budget", 1, std::numeric_limits<int>::max()).value_or(defaultProofBudget);
    const LoadedFile file = arguments.load();
    const std::optional<OutputFile> replay = outputIfNamed(arguments, file, "output");
    const std::optional<OutputFile> copy = outputIfNamed(arguments, file, "save");
    if (replay && copy)
        copy->refuseSameAs(*replay);

    const Stage stage = requireCourse(file, round)->stageFor(round);
    const ProofSearch search = searchShowingProgress(stage, seed, budget);
    if (!search.proof) {
        printLine(tr("Round %1 is not proven after %2 ticks. %3")
                      .arg(round.value())
                      .arg(search.spent)
                      .arg(shortfallText(stage.rules.goal, search.shortfall)));
        printLine(tr("It may still be possible: try another --seed or a larger --budget."));
        throw Failure();
    }
    if (replay)
        replay->saveRecording(timelineOf(file.levelForRound(round).level, *search.proof));
    if (copy) {
        Level level = levelAlone(file, round);
        level.proof = proofText(level, *search.proof);
        copy->save(copy->made(copy->made(textAlone(file, round)).withLevel(level)).text());
    }
    printLine(tr("Round %1 is proven: cleared in %2 s with no life lost, after a search of %3 ticks.")
                  .arg(round.value())
                  .arg(static_cast<double>(search.proof->moves.size()) / ticksPerSecond, 0, 'f', 1)
                  .arg(search.spent));
    if (stage.rules.goal.isJudgedByScore())
        printLine(tr("Its score is %1.").arg(search.score));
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

Command proveCommand() {
    return {"prove",
            tr("Search for a way to clear a round with no life lost."),
            FileCount::One,
            {roundOption(),
             seedOption(tr("The default is 1.")),
             {"budget", tr("Give up after this many simulated ticks. The default is %1.").arg(defaultProofBudget), "N"},
             {{"o", "output"}, tr("Save the proof as a replay, such as proof.mwreplay."), "REPLAY"},
             {"save", tr("Write a copy of the level with the proof in it."), "OUT"},
             forceOption()},
            runProve};
}

} // namespace mw
