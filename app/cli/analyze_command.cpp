#include "app/cli/analysis_report.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/progress_line.h"
#include "engine/bots/trials.h"
#include "engine/io/translate.h"

#include <QJsonDocument>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <mutex>

namespace mw {
namespace {

constexpr int defaultAnalyzedGames = 500;
constexpr int mostAnalyzedGames = 1'000'000;
constexpr int mostAnalysisJobs = 256;

AnalysisReport analyzeRound(const Stage& stage, Seed seed, int games, QThreadPool& pool) {
    AnalysisReport report{stage, seed};
    std::vector<Batch> batches = batchesFor(*stage.board, allSkills, seed, games);
    ProgressLine progress;
    std::mutex reportLock;
    qint64 done = 0;
    // Not blockingMap(), whose own thread would be one job more.
    QFuture<void> work = QtConcurrent::map(&pool, batches, [&](const Batch& batch) {
        const Tally tally = playBatch(stage, batch);
        const std::scoped_lock lock(reportLock);
        report.tallies[ordinal(batch.skill)] += tally;
        progress.show(tr("Playing round %1:").arg(stage.round), ++done, std::ssize(batches));
    });
    pool.waitForDone();
    work.waitForFinished();
    return report;
}

ExitCode runAnalyze(const Arguments& arguments) {
    const int firstRound = arguments.round();
    const std::optional<int> lastRound = arguments.number("to-round", firstRound, maxRound);
    const Seed seed = arguments.seed().value_or(1);
    const int games = arguments.number("games", 1, mostAnalyzedGames).value_or(defaultAnalyzedGames);
    const bool isJson = arguments.parser.isSet("json");
    QThreadPool pool;
    pool.setMaxThreadCount(arguments.number("jobs", 1, mostAnalysisJobs).value_or(QThread::idealThreadCount()));
    const LoadedFile file = arguments.load();

    for (int round = firstRound; round <= lastRound.value_or(firstRound); ++round) {
        const std::shared_ptr<const Course> course = courseOfRound(file, round);
        if (!course)
            return ExitCode::Failed;
        const AnalysisReport report = analyzeRound(course->stageFor(round), seed, games, pool);
        if (isJson) {
            printLine(QString::fromUtf8(QJsonDocument(report.json()).toJson(QJsonDocument::Compact)));
        } else if (lastRound) {
            if (round == firstRound)
                printLine(AnalysisReport::plotHeading());
            printLine(report.plotRow());
        } else {
            std::ranges::for_each(report.table(), printLine);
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
             {"jobs", tr("How many threads play. The default is one for each core. The result is the same."), "N"},
             {"json", tr("Print JSON, a line for each round.")}},
            runAnalyze};
}

} // namespace mw
