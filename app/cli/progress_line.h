#pragma once

#include <QElapsedTimer>
#include <QString>

namespace mw {

/// One line of standard error that is rewritten as work goes on, and wiped at the end. Only a terminal gets it.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// Cheap to call often: it writes ten times a second at most.
    void show(const QString& work, qint64 done, qint64 total);

private:
    void write(const QString& text);

    bool m_isTerminal;
    QElapsedTimer m_sinceShown;
    qsizetype m_width = 0;
};

} // namespace mw
