#include "engine/formats/card_reader.h"

#include "engine/formats/files.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"
#include "engine/level/card_keyword.h"

#include <QtEndian>

namespace mw {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
/// A chunk is its length, its type, its data and a checksum, and all but the data take this much.
constexpr qsizetype pngFieldBytes = 4;

FileError damagedCard() {
    return {tr("The level in this picture is damaged. Ask for the picture again.")};
}

FileError cardPastTheLimit() {
    return {tr("The level in this picture is larger than the limit of 1 MB.")};
}

Result<QByteArray, FileError> inflateCardText(QByteArrayView stream) {
    auto text = inflateZlib(stream, maxFileBytes);
    if (text)
        return std::move(*text);
    return text.error() == InflateFault::TooLarge ? cardPastTheLimit() : damagedCard();
}

/// After the keyword come a flag for compression, its method, and two names that each end in a zero.
Result<QByteArray, FileError> internationalText(const QByteArray& body) {
    const qsizetype languageEnd = body.indexOf('\0', 2);
    const qsizetype namesEnd = languageEnd < 0 ? -1 : body.indexOf('\0', languageEnd + 1);
    if (namesEnd < 0)
        return damagedCard();
    const QByteArray text = body.sliced(namesEnd + 1);
    return body.front() == 0 ? text : inflateCardText(text);
}

/// As UTF-8. Whoever writes a PNG picks one of its three kinds of text chunk, two of which hold Latin-1.
Result<QByteArray, FileError> textOfChunk(QByteArrayView type, const QByteArray& body) {
    if (type.startsWith("iTXt"))
        return internationalText(body);
    const auto latin = type.startsWith("zTXt") ? inflateCardText(body.mid(1)) : body;
    if (!latin)
        return latin.error();
    return QString::fromLatin1(*latin).toUtf8();
}

bool isTextChunk(QByteArrayView type) {
    return type.startsWith("tEXt") || type.startsWith("zTXt") || type.startsWith("iTXt");
}

/// From the start of the level's chunk to the end of the file. Empty if there is no such chunk.
QByteArrayView fromCardChunk(QByteArrayView png) {
    if (!png.startsWith(pngSignature))
        return {};
    const QByteArray keyword = QByteArray(cardKeyword) + '\0';
    for (QByteArrayView chunks = png.sliced(pngSignature.size()); chunks.size() >= 3 * pngFieldBytes;) {
        const qint64 length = qFromBigEndian<quint32>(chunks.data());
        const QByteArrayView type = chunks.sliced(pngFieldBytes, pngFieldBytes);
        if (isTextChunk(type) && length >= keyword.size() && chunks.sliced(2 * pngFieldBytes).startsWith(keyword))
            return chunks;
        chunks = chunks.sliced(std::min<qint64>(length + 3 * pngFieldBytes, chunks.size()));
    }
    return {};
}

Result<QByteArray, FileError> cardText(QByteArrayView chunk) {
    const qint64 length = chunk.isEmpty() ? 0 : qFromBigEndian<quint32>(chunk.data());
    if (length + 3 * pngFieldBytes > chunk.size())
        return damagedCard();
    const QByteArray checked = chunk.sliced(pngFieldBytes, pngFieldBytes + length).toByteArray();
    if (checksumOf(checked) != qFromBigEndian<quint32>(chunk.data() + 2 * pngFieldBytes + length))
        return damagedCard();
    return textOfChunk(checked.first(pngFieldBytes), checked.sliced(checked.indexOf('\0') + 1));
}

} // namespace

bool hasCardText(const QByteArray& png) {
    return !fromCardChunk(png).isEmpty();
}

Result<QByteArray, FileError> readCard(const QByteArray& picture) {
    auto text = cardText(fromCardChunk(picture));
    if (!text)
        return text;
    if (text->size() > maxFileBytes)
        return cardPastTheLimit();
    if (const auto level = readLevel(*text); !level)
        return FileError{tr("The level in this picture cannot be read. %1").arg(level.error().cause)};
    return text;
}

} // namespace mw
