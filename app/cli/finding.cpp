#include "app/cli/finding.h"

#include "engine/formats/translate.h"

#include <QJsonArray>

namespace mw {
namespace {

QString severityWord(ProblemCode code) {
    return isError(code) ? "error" : "warning";
}

QString problemCodeWord(ProblemCode code) {
    return QString::fromUtf8(problemCodeKeys[ordinal(code)]);
}

} // namespace

Finding Finding::of(const FileError& error) {
    return {error.file, error.place.line == 0 ? TextPlace{} : error.place, ProblemCode::Unreadable, error.cause};
}

QString Finding::line() const {
    return QString("%1:%2:%3: %4: %5 [%6]")
        .arg(file, QString::number(place.line), QString::number(place.column), severityWord(code), message,
             problemCodeWord(code));
}

QJsonObject Finding::json() const {
    QJsonArray cells;
    for (const Cell cell : tiles)
        cells.append(QJsonArray{cell.x, cell.y});
    return {{"code", problemCodeWord(code)},
            {"severity", severityWord(code)},
            {"message", message},
            {"file", file},
            {"line", place.line},
            {"column", place.column},
            {"tiles", cells}};
}

std::vector<Finding> findingsOf(const std::vector<Problem>& problems, const QString& file, const SourceMap& map) {
    std::vector<Finding> findings;
    findings.reserve(problems.size());
    for (const Problem& problem : problems)
        findings.push_back({file, map.placeOf(problem), problem.code, toText(problem.message), problem.tiles});
    return findings;
}

} // namespace mw
