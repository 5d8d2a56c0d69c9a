#include "engine/import/text_lines.h"

#include "engine/formats/translate.h"

#include <QStringDecoder>

#include <algorithm>

#include <QByteArrayList>

namespace mw {

SourceLine SourceLine::trimmed() const {
    const auto first = std::ranges::find_if_not(text, [](QChar character) { return character.isSpace(); });
    return {text.trimmed(), placeOf(first - text.begin())};
}

std::vector<SourceLine> sourceLines(const QByteArray& bytes) {
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    std::vector<SourceLine> lines;
    int number = 0;
    for (const QByteArray& raw : QByteArray(bytes).replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        SourceLine line{decode(raw), {++number, 1}};
        if (decode.hasError() || raw.contains('\0'))
            throw FileError{tr("This is not UTF-8 text. If it is a maze, save it with the UTF-8 encoding."),
                            line.start};
        if (!lines.empty() || !line.isBlank())
            lines.push_back(std::move(line));
    }
    while (!lines.empty() && lines.back().isBlank())
        lines.pop_back();
    return lines;
}

} // namespace mw
