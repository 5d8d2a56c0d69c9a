#include "engine/formats/card_reader.h"

#include "engine/formats/files.h"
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

FileError pictureWithoutLevel() {
    return {tr("This picture has lost its level, or never had one. Chat programs and picture editors often strip it: "
               "ask for the original PNG, sent as a file, or for the share code. To import a drawing of a maze, scale "
               "it to one pixel for each tile.")};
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

Result<QByteArray, FileError> cardText(QByteArrayView chunks) {
    const QByteArray keyword = QByteArray(cardKeyword) + '\0';
    while (chunks.size() >= 3 * pngFieldBytes) {
        const qint64 length = qFromBigEndian<quint32>(chunks.data());
        const QByteArrayView type = chunks.sliced(pngFieldBytes, pngFieldBytes);
        const QByteArrayView rest = chunks.sliced(2 * pngFieldBytes);
        const bool isLevel = isTextChunk(type) && length >= keyword.size() && rest.startsWith(keyword);
        if (length + pngFieldBytes > rest.size())
            return isLevel ? damagedCard() : pictureWithoutLevel();
        if (isLevel) {
            const QByteArray checked = chunks.sliced(pngFieldBytes, pngFieldBytes + length).toByteArray();
            if (checksumOf(checked) != qFromBigEndian<quint32>(rest.data() + length))
                return damagedCard();
            return textOfChunk(type, checked.sliced(pngFieldBytes + keyword.size()));
        }
        chunks = rest.sliced(length + pngFieldBytes);
    }
    return pictureWithoutLevel();
}

} // namespace

bool isPicture(const QByteArray& bytes) {
    const bool isJpeg = bytes.startsWith("\xff\xd8\xff");
    const bool isGif = bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a");
    const bool isWebP = bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP";
    return bytes.startsWith(pngSignature) || isJpeg || isGif || isWebP;
}

Result<LevelText, FileError> readCard(const QByteArray& picture) {
    if (!picture.startsWith(pngSignature))
        return pictureWithoutLevel();
    const auto text = cardText(QByteArrayView(picture).sliced(pngSignature.size()));
    if (!text)
        return text.error();
    if (text->size() > maxFileBytes)
        return cardPastTheLimit();
    auto level = LevelText::read(*text);
    if (!level)
        return FileError{tr("The level in this picture cannot be read. %1").arg(level.error().cause)};
    return level;
}

} // namespace mw
