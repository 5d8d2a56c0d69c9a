#include "app/cli/console.h"

#include <cstdio>

namespace mw {
namespace {

bool steersTerminal(QChar character) {
    const char16_t code = character.unicode();
    const bool reordersText = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return character.category() == QChar::Other_Control || reordersText;
}

void writeEscapedLine(std::FILE* stream, const QString& line) {
    QString safe;
    safe.reserve(line.size() + 1);
    for (const QChar character : line) {
        if (steersTerminal(character))
            safe += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, '0');
        else
            safe += character;
    }
    std::fputs((safe + '\n').toUtf8().constData(), stream);
}

} // namespace

void printLine(const QString& line) {
    writeEscapedLine(stdout, line);
}

void printError(const QString& line) {
    writeEscapedLine(stderr, line);
}

bool finishOutput() {
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

} // namespace mw
