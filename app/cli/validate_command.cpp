#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/bots/proof.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"

#include <QJsonArray>

#include <algorithm>
#include <iterator>

namespace mw {
namespace {

/// Prints findings as they come, since those of a campaign can run to millions.
class FileReport {
public:
    explicit FileReport(bool asJson) : m_asJson(asJson) {
        if (m_asJson)
            printPart("{\"problems\":[");
    }

    void add(const std::vector<Finding>& findings) {
        for (const Finding& finding : findings) {
            if (m_asJson)
                printPart((m_isEmpty ? "" : ",") + compactJson(finding.json()));
            else
                printLine(finding.line());
            m_isEmpty = false;
            m_isPlayable = m_isPlayable && !isError(finding.code);
        }
    }

    void finish(const QString& path, QJsonObject facts) const {
        facts["file"] = path;
        facts["playable"] = m_isPlayable;
        if (m_asJson)
            printLine("]," + compactJson(facts).sliced(1));
        else if (m_isEmpty)
            printLine(mw::tr("%1: no problems").arg(path));
    }

    bool isPlayable() const { return m_isPlayable; }
    bool showsFacts() const { return m_asJson; }

private:
    bool m_asJson;
    bool m_isEmpty = true;
    bool m_isPlayable = true;
};

QJsonObject factsOfLevel(const LoadedLevel& entry, bool isPlayable) {
    const Level& level = entry.level;
    QJsonObject facts{{"file", entry.file},
                      {"name", QString::fromStdString(level.name)},
                      {"width", level.maze.width()},
                      {"height", level.maze.height()},
                      {"dots", countOf(level.maze, Tile::Dot)},
                      {"energizers", countOf(level.maze, Tile::Energizer)},
                      {"ghosts", static_cast<int>(ghostSpecs(level).size())},
                      {"start", QJsonValue::Null},
                      {"playable", isPlayable},
                      {"proven", hasProofThatHolds(level)}};
    if (const std::vector<Spot> starts = spotsOf(level.maze, Tile::Start); !starts.empty())
        facts["start"] = QJsonArray{starts.front().halfX / 2.0, starts.front().halfY / 2.0};
    return facts;
}

/// Returns the file's facts.
QJsonObject reportOnFile(const LoadedFile& file, FileReport& report) {
    report.add(findingsOf(file.warnings, file.path, file.map));
    QJsonArray levels;
    QStringList filesReported;
    for (const LoadedLevel& entry : file.levels) {
        std::vector<Problem> problems = entry.problems();
        std::ranges::move(validateInCampaign(entry.level, file.levels.front().level), std::back_inserter(problems));
        if (report.showsFacts())
            levels.append(factsOfLevel(entry, !hasErrors(problems)));
        if (const std::optional<Message> fault = proofVersionFault(entry.level))
            printError(
                tr("%1:%2: note: %3")
                    .arg(entry.file, QString::number(entry.map.placeOf({.key = {"proof"}}).line), toText(*fault)));
        if (entry.text.isEmpty() || !filesReported.contains(entry.file))
            report.add(findingsOf(problems, entry.file, entry.map));
        filesReported << entry.file;
    }
    if (!file.isCampaign)
        return levels.at(0).toObject();
    const bool allProven =
        std::all_of(levels.cbegin(), levels.cend(), [](const QJsonValue& level) { return level["proven"].toBool(); });
    return {{"name", QString::fromStdString(file.name)}, {"levels", levels}, {"proven", allProven}};
}

ExitCode validateFile(const QString& path, bool asJson) {
    const auto file = loadFile(path);
    FileReport report(asJson);
    if (!file) {
        report.add({Finding::of(file.error())});
        report.finish(path, {});
        return ExitCode::BadInput;
    }
    report.finish(path, reportOnFile(*file, report));
    return report.isPlayable() ? ExitCode::Done : ExitCode::Failed;
}

void runValidate(const Arguments& arguments) {
    ExitCode worst = ExitCode::Done;
    for (const QString& path : arguments.parser.positionalArguments())
        worst = std::max(worst, validateFile(path, arguments.has("json")));
    if (worst != ExitCode::Done)
        throw Failure{worst};
}

void runSchema(const Arguments& arguments) {
    if (arguments.has("output"))
        arguments.output({}, "output", "json").save(levelSchema());
    else
        printLines(QString::fromUtf8(levelSchema().trimmed()).split('\n'));
}

} // namespace

Command validateCommand() {
    return {"validate",
            tr("List the problems of levels and campaigns."),
            FileCount::OneOrMore,
            {{"json", tr("Print one JSON object for each file, a line each.")}},
            runValidate};
}

Command schemaCommand() {
    return {"schema",
            tr("Print the JSON Schema of level files, for text editors."),
            FileCount::None,
            {{{"o", "output"}, tr("Write it to this file instead."), "OUT"}, forceOption()},
            runSchema};
}

} // namespace mw
