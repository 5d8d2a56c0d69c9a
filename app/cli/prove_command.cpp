#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/prover.h"
#include "engine/io/translate.h"

namespace mw {
namespace {

void saveWithProof(const QString& path, const LoadedFile& file, int round, const Proof& proof) {
    const auto text = LevelText::read(file.textOfLevel(file.indexForRound(round)));
    Level level = file.levelForRound(round).level;
    level.proof = proofText(level, proof);
    const auto proven = text ? text->withLevel(level) : text;
    if (!proven)
        throw FileError{proven.error().cause, {0, 0}, path};
    saveOutput(path, proven->text());
}

ProofSearch searchShowingProgress(const Stage& stage, Seed seed, SearchTicks budget) {
    ProgressLine progress;
    const QString work = tr("Searching. Budget spent:");
    return searchForProof(stage, seed, budget, [&](const SearchProgress& search) {
        progress.show(work, search.spent, budget);
        return true;
    });
}

ExitCode runProve(const Arguments& arguments) {
    const int round = arguments.round();
    const Seed seed = arguments.seed().value_or(1);
    const SearchTicks budget =
        arguments.number("budget", 1, std::numeric_limits<int>::max()).value_or(defaultProofBudget);
    const LoadedFile file = arguments.load();
    const QString replayPath = arguments.parser.isSet("output") ? arguments.output(file) : QString();
    const QString levelPath = arguments.parser.isSet("save") ? arguments.output(file, "save") : QString();
    const std::shared_ptr<const Course> course = courseOfRound(file, round);
    if (!course)
        return ExitCode::Failed;

    const ProofSearch search = searchShowingProgress(course->stageFor(round), seed, budget);
    if (!search.proof) {
        printLine(tr("Round %1 is not proven after %2 ticks. Dots left by the best attempt: %3.")
                      .arg(round)
                      .arg(search.spent)
                      .arg(search.dotsLeft));
        printLine(tr("It may still be possible: try another --seed or a larger --budget."));
        return ExitCode::Failed;
    }
    if (!replayPath.isEmpty())
        saveRecording(replayPath, timelineOf(file.levelForRound(round).level, *search.proof));
    if (!levelPath.isEmpty())
        saveWithProof(levelPath, file, round, *search.proof);
    printLine(tr("Round %1 is proven: cleared in %2 s with no life lost, after a search of %3 ticks.")
                  .arg(round)
                  .arg(static_cast<double>(search.proof->moves.size()) / ticksPerSecond, 0, 'f', 1)
                  .arg(search.spent));
    return ExitCode::Done;
}

} // namespace

Command proveCommand() {
    return {"prove",
            tr("Search for a way to clear a round with no life lost."),
            FileCount::One,
            {roundOption(),
             seedOption(tr("The default is 1.")),
             {"budget", tr("Give up after this many simulated ticks. The default is %1.").arg(defaultProofBudget), "N"},
             {{"o", "output"}, tr("Save the proof as a replay, such as proof.mwreplay."), "REPLAY"},
             {"save", tr("Write a copy of the level with the proof in it."), "OUT"}},
            runProve};
}

} // namespace mw
