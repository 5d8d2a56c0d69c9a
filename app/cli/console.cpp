#include "app/cli/console.h"

#include "editor/platform/system.h"
#include "engine/formats/translate.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace mw {
namespace {

bool isTerminalControl(QChar character) {
    const char16_t code = character.unicode();
    const bool reordersText = code == 0x061C || code == 0x200E || code == 0x200F ||
                              (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return character.category() == QChar::Other_Control || reordersText;
}

QByteArray escapedForTerminal(const QString& text) {
    QString safe;
    safe.reserve(text.size());
    for (const QChar character : text) {
        if (isTerminalControl(character))
            safe += QString::asprintf("\\u%04x", uint{character.unicode()});
        else
            safe += character;
    }
    return safe.toUtf8();
}

QString severityWord(ProblemCode code) {
    return isError(code) ? "error" : "warning";
}

QString problemCodeWord(ProblemCode code) {
    return QString::fromUtf8(problemCodeKeys[ordinal(code)]);
}

} // namespace

void printPart(const QString& text) {
    std::fputs(escapedForTerminal(text).constData(), stdout);
}

void printLine(const QString& line) {
    printPart(line);
    std::fputc('\n', stdout);
}

void printLines(const QStringList& lines) {
    for (const QString& line : lines)
        printLine(line);
}

void printError(const QString& line) {
    std::fputs((escapedForTerminal(line) + '\n').constData(), stderr);
}

void printNote(const QString& path, const QString& note) {
    printError(tr("%1: note: %2").arg(path, note));
}

QString compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

void escapeQtMessages() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        for (const QString& line : qFormatLogMessage(type, context, message).split('\n'))
            printError(line);
    });
}

bool finishOutput() {
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

ProgressLine::ProgressLine() : m_isTerminal(platform::errorsGoToATerminal()) {
    m_sinceShown.start();
}

ProgressLine::~ProgressLine() {
    if (m_width > 0)
        write({});
}

void ProgressLine::show(const QString& work, qint64 done, qint64 total) {
    constexpr int quietMilliseconds = 100;
    if (!m_isTerminal || !m_sinceShown.hasExpired(quietMilliseconds))
        return;
    m_sinceShown.restart();
    write(total > 0 ? QString("%1 %2%").arg(work).arg(done * 100 / total) : work);
}

void ProgressLine::write(const QString& text) {
    std::fputs((text.leftJustified(m_width) + '\r').toUtf8().constData(), stderr);
    m_width = text.size();
}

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
