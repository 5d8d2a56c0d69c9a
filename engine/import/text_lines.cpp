#include "engine/import/text_lines.h"

#include "engine/formats/files.h"

#include <algorithm>

namespace mw {

SourceLine SourceLine::trimmed() const {
    const auto first = std::ranges::find_if_not(text, [](QChar character) { return character.isSpace(); });
    return {text.trimmed(), placeOf(first - text.begin())};
}

std::vector<SourceLine> sourceLines(const QByteArray& bytes) {
    const auto text = utf8Text(bytes);
    if (!text)
        throw FileError(text.error());
    std::vector<SourceLine> lines;
    int number = 0;
    for (const QString& row : QString::fromUtf8(*text).replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        SourceLine line{row, {++number, 1}};
        if (!lines.empty() || !line.isBlank())
            lines.push_back(std::move(line));
    }
    while (!lines.empty() && lines.back().isBlank())
        lines.pop_back();
    return lines;
}

} // namespace mw
