#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/prover.h"
#include "engine/formats/translate.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/bot_words.h"

namespace mw {
namespace {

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
    const auto outputOf = [&](const QString& option) {
        return arguments.has(option) ? std::optional(arguments.output(file, option)) : std::nullopt;
    };
    const std::optional<OutputFile> replay = outputOf("output");
    const std::optional<OutputFile> copy = outputOf("save");
    if (replay && copy)
        copy->refuseSameAs(*replay);

    const Stage stage = courseOfRound(file, round)->stageFor(round);
    const ProofSearch search = searchShowingProgress(stage, seed, budget);
    if (!search.proof) {
        printLine(tr("Round %1 is not proven after %2 ticks. %3")
                      .arg(round)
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
                  .arg(round)
                  .arg(static_cast<double>(search.proof->moves.size()) / ticksPerSecond, 0, 'f', 1)
                  .arg(search.spent));
    if (stage.rules.goal.isJudgedByScore())
        printLine(tr("Its score is %1.").arg(search.score));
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
             {"save", tr("Write a copy of the level with the proof in it."), "OUT"},
             forceOption()},
            runProve};
}

} // namespace mw
