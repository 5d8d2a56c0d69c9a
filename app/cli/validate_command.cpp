#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/finding.h"
#include "engine/io/translate.h"
#include "engine/level/placement.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace mw {
namespace {

struct FileReport {
    QJsonObject facts;
    std::vector<Finding> findings;

    bool isPlayable() const { return std::ranges::none_of(findings, isError, &Finding::code); }
};

FileReport reportOnLevel(const LoadedLevel& entry) {
    const Level& level = entry.level;
    const std::vector<Spot> starts = spotsOf(level.maze, Tile::Start);
    FileReport report{{{"file", entry.file},
                       {"name", QString::fromStdString(level.name)},
                       {"width", level.maze.width()},
                       {"height", level.maze.height()},
                       {"dots", countOf(level.maze, Tile::Dot)},
                       {"energizers", countOf(level.maze, Tile::Energizer)},
                       {"ghosts", static_cast<int>(ghostSpecs(level).size())},
                       {"start", QJsonValue::Null}},
                      findingsOf(entry.problems(), entry.file, entry.map)};
    if (!starts.empty())
        report.facts["start"] = QJsonArray{starts.front().halfX / 2.0, starts.front().halfY / 2.0};
    report.facts["playable"] = report.isPlayable();
    return report;
}

FileReport reportOnCampaign(const LoadedFile& file) {
    FileReport report{{{"name", QString::fromStdString(file.name)}}, findingsOf(file.unknownKeys, file.path, file.map)};
    QJsonArray levels;
    QStringList filesReported;
    for (const LoadedLevel& entry : file.levels) {
        const FileReport part = reportOnLevel(entry);
        levels.append(part.facts);
        if (entry.text.isEmpty() || !filesReported.contains(entry.file))
            report.findings.insert(report.findings.end(), part.findings.begin(), part.findings.end());
        filesReported << entry.file;
    }
    report.facts["levels"] = levels;
    return report;
}

void printReportAsJson(const QString& path, const FileReport& report) {
    QJsonArray problems;
    for (const Finding& finding : report.findings)
        problems.append(finding.json());
    QJsonObject object = report.facts;
    object["file"] = path;
    object["playable"] = report.isPlayable();
    object["problems"] = problems;
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printReportAsLines(const QString& path, const FileReport& report) {
    for (const Finding& finding : report.findings)
        printLine(finding.line());
    if (report.findings.empty())
        printLine(tr("%1: no problems").arg(path));
}

ExitCode runValidate(const Arguments& arguments) {
    const auto print = arguments.parser.isSet("json") ? printReportAsJson : printReportAsLines;
    ExitCode worst = ExitCode::Done;
    for (const QString& path : arguments.parser.positionalArguments()) {
        const auto file = loadFile(path);
        if (!file) {
            print(path, {{}, {Finding::of(file.error())}});
            worst = ExitCode::BadInput;
            continue;
        }
        const FileReport report = file->isCampaign ? reportOnCampaign(*file) : reportOnLevel(file->levels.front());
        print(path, report);
        worst = std::max(worst, report.isPlayable() ? ExitCode::Done : ExitCode::Failed);
    }
    return worst;
}

} // namespace

Command validateCommand() {
    return {"validate",
            tr("List the problems of levels and campaigns."),
            FileCount::OneOrMore,
            {{"json", tr("Print one JSON object for each file, a line each.")}},
            runValidate};
}

} // namespace mw
