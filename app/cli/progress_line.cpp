#include "app/cli/progress_line.h"

#include <cstdio>

// Neither Qt nor the standard library can tell a terminal from a file.
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mw {

ProgressLine::ProgressLine() : m_isTerminal(isatty(fileno(stderr)) != 0) {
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
    write(QString("%1 %2%").arg(work).arg(done * 100 / total));
}

void ProgressLine::write(const QString& text) {
    std::fputs((text.leftJustified(m_width) + '\r').toUtf8().constData(), stderr);
    m_width = text.size();
}

} // namespace mw
