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

AnalysisReport analyzeRound(const LoadedFile& file, Stage stage, Seed seed, int games, int jobs) {
    stage.rules.lives = optionValue(file.levels.front().level.rules, Option::Lives);
    std::vector<BotRun> runs;
    runs.reserve(allSkills.size());
    for (const Skill skill : allSkills)
        runs.push_back({stage, {skill, seed, 0, games}});
    ProgressLine line;
    const QString work = tr("Playing round %1:").arg(stage.round);
    const auto show = [&](qint64 played, qint64 all) { line.show(work, played, all); };
    AnalysisReport report{stage, seed};
    std::ranges::move(playRuns(runs, {.threads = jobs, .progress = show}).value(), report.tallies.begin());
    return report;
}

ExitCode runAnalyze(const Arguments& arguments) {
    const Round firstRound = arguments.round();
    const std::optional<int> lastRound = arguments.number("to-round", firstRound, maxRound);
    const Seed seed = arguments.seed().value_or(1);
    const int games = arguments.number("games", 1, mostAnalyzedGames).value_or(defaultAnalyzedGames);
    const bool isJson = arguments.parser.isSet("json");
    const int jobs = arguments.number("jobs", 1, mostAnalysisJobs).value_or(0);
    const LoadedFile file = arguments.load();
    std::optional<LoadedFile> earlier;
    if (arguments.parser.isSet("against"))
        earlier = valueOrThrow(loadFile(arguments.parser.value("against")));

    for (Round round = firstRound; round <= lastRound.value_or(firstRound); ++round) {
        const std::shared_ptr<const Course> course = courseOfRound(file, round);
        if (!course)
            return ExitCode::Failed;
        AnalysisReport report = analyzeRound(file, course->stageFor(round), seed, games, jobs);
        if (earlier) {
            const std::shared_ptr<const Course> old = courseOfRound(*earlier, round);
            if (!old)
                return ExitCode::Failed;
            report.before = analyzeRound(*earlier, old->stageFor(round), seed, games, jobs).tallies;
        }
        if (isJson) {
            printLine(QString::fromUtf8(QJsonDocument(report.json()).toJson(QJsonDocument::Compact)));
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
    if (!isJson) {
        printLine({});
        printLine(tr("These are bots' results, not people's."));
    }
    return ExitCode::Done;
}

} // namespace

Command analyzeCommand() {
    return {"analyze",
            tr("Let three bots play many games, and print how they fare."),
            FileCount::One,
            {roundOption(),
             {"to-round", tr("Go on to this round, and plot the difficulty of each."), "N"},
             {"games", tr("How many games each bot plays. The default is %1.").arg(defaultAnalyzedGames), "N"},
             seedOption(tr("The default is 1.")),
             {"against", tr("Play the same games on this earlier version too, and say what changed."), "OLD"},
             {"jobs", tr("How many threads play. The default is one for each core. The result is the same."), "N"},
             {"json", tr("Print JSON, a line for each round.")}},
            runAnalyze};
}

} // namespace mw
