#pragma once

#include "engine/formats/load.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QStringList>

// All that the commands print goes through here, as UTF-8. A character that could control a terminal comes out as
// \u001b and the like, which inside a JSON string still means the same.

namespace mw {

/// The start of a line, which printLine() ends.
void printPart(const QString& text);
void printLine(const QString& line);
void printLines(const QStringList& lines);
void printError(const QString& line);
/// To standard error, with the file's name.
void printNote(const QString& path, const QString& note);

QString compactJson(const QJsonObject& object);

/// Sends Qt's own warnings, which may quote a path, through printError().
void escapeQtMessages();

/// False if any of standard output was lost, as on a full disk.
bool finishOutput();

/// One line of standard error that is rewritten as work goes on, and wiped at the end. Only a terminal gets it.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// Cheap to call often: it writes ten times a second at most. A `total` of 0 is one that is not known.
    void show(const QString& work, qint64 done, qint64 total);

private:
    void write(const QString& text);

    bool m_isTerminal;
    QElapsedTimer m_sinceShown;
    qsizetype m_width = 0;
};

/// A problem, put into words and placed in its file.
struct Finding {
    QString file;
    TextPlace place;
    ProblemCode code;
    QString message;
    std::vector<Cell> tiles;

    static Finding of(const FileError& error);

    /// As a compiler prints it.
    QString line() const;
    QJsonObject json() const;
};

std::vector<Finding> findingsOf(const std::vector<Problem>& problems, const QString& file, const SourceMap& map);

} // namespace mw
