#include "app/cli/console.h"

#include <QStringList>

#include <cstdio>

// Neither Qt nor the standard library can tell a terminal from a file.
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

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
            safe += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, '0');
        else
            safe += character;
    }
    return safe.toUtf8();
}

} // namespace

void printPart(const QString& text) {
    std::fputs(escapedForTerminal(text).constData(), stdout);
}

void printLine(const QString& line) {
    printPart(line);
    std::fputc('\n', stdout);
}

void printError(const QString& line) {
    std::fputs((escapedForTerminal(line) + '\n').constData(), stderr);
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
