#include "app/cli/analysis_report.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/translate.h"

#include <QJsonDocument>

#include <algorithm>

namespace mw {
namespace {

constexpr int defaultAnalyzedGames = 500;
constexpr int mostAnalyzedGames = 1'000'000;
constexpr int mostAnalysisJobs = 256;

/// Plays the run's games with each bot.
Tallies playEachBot(BotRun run, const QString& work, int jobs) {
    std::vector<BotRun> runs;
    runs.reserve(allSkills.size());
    for (const Skill skill : allSkills) {
        run.batch.skill = skill;
        runs.push_back(run);
    }
    ProgressLine line;
    const auto show = [&](qint64 played, qint64 all) { line.show(work, played, all); };
    Tallies tallies;
    std::ranges::move(playRuns(runs, {.threads = jobs, .progress = show}).value(), tallies.begin());
    return tallies;
}

AnalysisReport analyzeRound(const LoadedFile& file, Stage stage, const Batch& games, int jobs) {
    stage.rules.lives = optionValue(file.levels.front().level.rules, Option::Lives);
    return {stage, games.seed, playEachBot({stage, games}, tr("Playing round %1:").arg(stage.round), jobs)};
}

void printAnalysisJson(const QJsonObject& report) {
    printLine(QString::fromUtf8(QJsonDocument(report).toJson(QJsonDocument::Compact)));
}

void printBotsCaveat() {
    printLine({});
    printLine(tr("These are bots' results, not people's."));
}

ExitCode analyzeWhole(const LoadedFile& file, const Batch& games, int jobs, bool isJson) {
    const auto course = Course::from(withFirstLives(file.campaign()));
    if (!course) {
        // This prints that level's errors.
        courseOfRound(file, roundOf(Slot(course.error().level)));
        return ExitCode::Failed;
    }
    const BotRun run{(*course)->stageFor(1), games, *course};
    const CampaignReport report{run.whole->campaign(), games.seed, playEachBot(run, tr("Playing the campaign:"), jobs)};
    if (isJson) {
        printAnalysisJson(report.json());
    } else {
        std::ranges::for_each(report.table(), printLine);
        printBotsCaveat();
    }
    return ExitCode::Done;
}

ExitCode runAnalyze(const Arguments& arguments) {
    const Round firstRound = arguments.round();
    const std::optional<int> lastRound = arguments.number("to-round", firstRound, maxRound);
    const bool isWhole = arguments.parser.isSet("whole");
    for (const char* option : {"round", "to-round", "against"})
        if (isWhole && arguments.parser.isSet(option))
            throw UsageError{tr("--whole plays one campaign from its start, so it takes no --%1.").arg(option)};
    const int usualGames = isWhole ? usualCampaignGames : defaultAnalyzedGames;
    const Batch games{.seed = arguments.seed().value_or(1),
                      .count = arguments.number("games", 1, mostAnalyzedGames).value_or(usualGames)};
    const bool isJson = arguments.parser.isSet("json");
    const int jobs = arguments.number("jobs", 1, mostAnalysisJobs).value_or(0);
    const LoadedFile file = arguments.load();
    if (isWhole)
        return analyzeWhole(file, games, jobs, isJson);
    std::optional<LoadedFile> earlier;
    if (arguments.parser.isSet("against"))
        earlier = valueOrThrow(loadFile(arguments.parser.value("against")));

    for (Round round = firstRound; round <= lastRound.value_or(firstRound); ++round) {
        const std::shared_ptr<const Course> course = courseOfRound(file, round);
        if (!course)
            return ExitCode::Failed;
        AnalysisReport report = analyzeRound(file, course->stageFor(round), games, jobs);
        if (earlier) {
            const std::shared_ptr<const Course> old = courseOfRound(*earlier, round);
            if (!old)
                return ExitCode::Failed;
            report.before = analyzeRound(*earlier, old->stageFor(round), games, jobs).tallies;
        }
        if (isJson) {
            printAnalysisJson(report.json());
        } else if (lastRound) {
            if (round == firstRound)
                printLine(AnalysisReport::plotHeading());
            std::ranges::for_each(QStringList(report.plotRow()) + report.remarks(), printLine);
        } else {
            std::ranges::for_each(report.table(), printLine);
            if (const QStringList remarks = report.remarks(); !remarks.isEmpty())
                std::ranges::for_each(QStringList(QString()) + remarks, printLine);
        }
    }
    if (!isJson)
        printBotsCaveat();
    return ExitCode::Done;
}

} // namespace

Command analyzeCommand() {
    return {"analyze",
            tr("Let three bots play many games, and print how they fare."),
            FileCount::One,
            {roundOption(),
             {"to-round", tr("Go on to this round, and plot the difficulty of each."), "N"},
             {"whole", tr("Play the campaign from start to end, with lives carried over and continues.")},
             {"games",
              tr("How many games each bot plays. The default is %1, or %2 with --whole.")
                  .arg(defaultAnalyzedGames)
                  .arg(usualCampaignGames),
              "N"},
             seedOption(tr("The default is 1.")),
             {"against", tr("Play the same games on this earlier version too, and say what changed."), "OLD"},
             {"jobs", tr("How many threads play. The default is one for each core. The result is the same."), "N"},
             {"json", tr("Print JSON, a line for each round.")}},
            runAnalyze};
}

} // namespace mw
