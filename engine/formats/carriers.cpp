#include "engine/formats/carriers.h"

#include "engine/formats/level_reader.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"
#include "engine/level/file_keys.h"

#include <QRegularExpression>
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

QByteArray inflateCardText(QByteArrayView stream) {
    const auto text = inflateAtMost(maxFileBytes, stream, StreamFrame::Zlib);
    if (!text)
        throw text.error() == InflateFault::TooLarge ? cardPastTheLimit() : damagedCard();
    return *text;
}

/// From the start of the level's chunk to the end of the file. Empty if there is no such chunk.
QByteArrayView fromCardChunk(QByteArrayView png) {
    if (!png.startsWith(pngSignature))
        return {};
    const QByteArray keyword = QByteArray(cardKeyword) + '\0';
    for (QByteArrayView chunks = png.sliced(pngSignature.size()); chunks.size() >= 3 * pngFieldBytes;) {
        const qint64 length = qFromBigEndian<quint32>(chunks.data());
        const QByteArrayView type = chunks.sliced(pngFieldBytes, pngFieldBytes);
        const bool isText = type.startsWith("tEXt") || type.startsWith("zTXt") || type.startsWith("iTXt");
        if (isText && length >= keyword.size() && chunks.sliced(2 * pngFieldBytes).startsWith(keyword))
            return chunks;
        chunks = chunks.sliced(std::min<qint64>(length + 3 * pngFieldBytes, chunks.size()));
    }
    return {};
}

/// The chunk's text as UTF-8. PNG has three kinds of text chunk, two of which hold Latin-1. Throws FileError.
QByteArray cardText(QByteArrayView chunk) {
    const qint64 length = chunk.isEmpty() ? 0 : qFromBigEndian<quint32>(chunk.data());
    if (length + 3 * pngFieldBytes > chunk.size())
        throw damagedCard();
    const QByteArray checked = chunk.sliced(pngFieldBytes, pngFieldBytes + length).toByteArray();
    if (checksumOf(checked) != qFromBigEndian<quint32>(chunk.data() + 2 * pngFieldBytes + length))
        throw damagedCard();
    const QByteArray body = checked.sliced(checked.indexOf('\0') + 1);
    if (!checked.startsWith("iTXt"))
        return QString::fromLatin1(checked.startsWith("zTXt") ? inflateCardText(body.mid(1)) : body).toUtf8();
    // After the keyword come a flag for compression, its method, and two names that each end in a zero.
    const qsizetype languageEnd = body.indexOf('\0', 2);
    const qsizetype namesEnd = languageEnd < 0 ? -1 : body.indexOf('\0', languageEnd + 1);
    if (namesEnd < 0)
        throw damagedCard();
    const QByteArray text = body.sliced(namesEnd + 1);
    return body.front() == 0 ? text : inflateCardText(text);
}

constexpr QByteArrayView pageSourceStart = R"(<script type="text/plain" id="mazewright-source">)";

constexpr int shareCodeVersion = 1;
constexpr QLatin1String shareCodeEnd("ZZ");
constexpr qsizetype codeChecksumBytes = sizeof(quint32);
/// Each try may read all the text, so their number is bounded.
constexpr int mostCodesTried = 8;

/// Words that a code need not spell out. Part of version 1: any change makes every existing code unreadable.
constexpr QByteArrayView shareCodeDictionary =
    "table:\n  - {round: 1, player_speed: 80, player_fright_speed: 90, ghost_speed: 75, ghost_fright_speed: 50, "
    "ghost_tunnel_speed: 40, elroy_dots: [20, 10], elroy_speed: [80, 85], fright_seconds: 6, fright_flashes: 5, "
    "release_dots: [0, 30, 60], waves: [7, 20, 7, 20, 5], fruit_points: 100}\n"
    "  steering: shortest_path\n  decide: one_ahead\n  reversal: next_center\n  frightened: clockwise\n"
    "  ambusher_lead: 4\n  flanker_pivot: 2\n  shy_radius: 8\n  shy_at_radius: true\n  up_overflow: true\n"
    "  corner_window: 0.5\n  turn_buffer_seconds: 0.25\n  eat_pause: false\n  pass_through: false\n"
    "  house_quirk: true\n  waves_repeat: true\n  relentless_dots: 20\n  lives: 5\n  extra_life_at: 10000\n"
    "rules:\n  preset: arcade\nskittish\nsimple\npathfinder\n"
    "colors:\n  wall: \"#\"\n  wall_fill: \"#\"\n  dot: \"#ff\"\n  door: \"#ff\"\n  background: \"#000000\"\n"
    "player_facing: right\nno_up: [[12, 11], [15, 11], [12, 23], [15, 23]]\nghosts:\n"
    "  - {personality: hunter, start: [13.5, 11], facing: right, corner: [25, -3], color: \"#ff0000\"}\n"
    "  - {personality: ambusher, start: [13.5, 14], facing: down, corner: [2, -3], color: \"#ff\"}\n"
    "  - {personality: flanker, start: [11.5, 14], facing: up, corner: [27, 31], color: \"#00\"}\n"
    "  - {personality: wanderer, start: [15.5, 14], facing: up, corner: [0, 31]}\n"
    "notes: format: 1\nname: \nauthor: \nmaze: |\n  ############################\n  #..........................#\n"
    "  ~~~~~#.## ###--### ##.#~~~~~\n  TTTTT .   #HHHHHH#   . TTTTT\n  #o..##.......PP.......##..o#\n"
    "  #.####.##    FF    ##.####.#\n";

/// Chat programs restyle or link punctuation, so base64's two signs are spelled with Z, and so is Z.
QString toCodeLetters(const QByteArray& bytes) {
    return QString::fromLatin1(
        bytes.toBase64(QByteArray::OmitTrailingEquals).replace('Z', "Za").replace('+', "Zb").replace('/', "Zc"));
}

QByteArray fromCodeLetters(QStringView letters) {
    return QByteArray::fromBase64(letters.toLatin1().replace("Zc", "/").replace("Zb", "+").replace("Za", "Z"));
}

/// Drops what wrapping and quoting add, invisible break points and soft hyphens included.
QString withoutWrapping(QString text) {
    text.removeIf([](QChar sign) { return sign.isSpace() || sign == '>' || sign.category() == QChar::Other_Format; });
    return text;
}

const QRegularExpression& shareCodeStart() {
    static const QRegularExpression start("MZW([1-9][0-9]{0,2})x");
    return start;
}

Result<QByteArray, FileError> unpackCode(int version, QStringView rest) {
    if (version > shareCodeVersion)
        return FileError{tr("This share code needs a newer Mazewright.")};
    const qsizetype length = rest.indexOf(shareCodeEnd);
    if (length < 0)
        return FileError{tr("This share code is cut short. Copy all of it, up to the “ZZ” at its end.")};
    const FileError damaged{tr("This share code is damaged: part of it is missing or changed. Copy it again.")};
    const QByteArray bytes = fromCodeLetters(rest.first(length));
    if (bytes.size() < codeChecksumBytes)
        return damaged;
    const QByteArray stream = bytes.sliced(codeChecksumBytes);
    if (qFromBigEndian<quint32>(bytes.constData()) != checksumOf(stream))
        return damaged;
    auto text = inflateAtMost(maxFileBytes, stream, StreamFrame::Bare, shareCodeDictionary);
    if (text)
        return std::move(*text);
    return text.error() == InflateFault::TooLarge
               ? FileError{tr("This share code unpacks to more than the limit of 1 MB.")}
               : damaged;
}

} // namespace

bool hasCardText(const QByteArray& png) {
    return !fromCardChunk(png).isEmpty();
}

Result<QByteArray, FileError> readCard(const QByteArray& picture) try {
    const QByteArray text = cardText(fromCardChunk(picture));
    if (text.size() > maxFileBytes)
        return cardPastTheLimit();
    if (const auto level = readLevel(text); !level)
        return FileError{tr("The level in this picture cannot be read. %1").arg(level.error().cause)};
    return text;
} catch (const FileError& error) {
    return error;
}

QByteArray sourceElementOf(const QByteArray& text) {
    return pageSourceStart.toByteArray() + text.toBase64() + "</script>";
}

bool hasSourceElement(const QByteArray& page) {
    return page.contains(pageSourceStart);
}

Result<QByteArray, FileError> readWebPage(const QByteArray& page) {
    const qsizetype element = page.indexOf(pageSourceStart);
    if (element < 0)
        return FileError{tr("This web page has no level in it.")};
    const qsizetype start = element + pageSourceStart.size();
    const qsizetype end = page.indexOf("</script>", start);
    if (end < 0)
        return FileError{tr("This web page is cut short. Ask for it again.")};
    // A formatter may have wrapped or indented it.
    const auto text = QByteArray::fromBase64Encoding(page.mid(start, end - start).simplified().replace(" ", ""),
                                                     QByteArray::AbortOnBase64DecodingErrors);
    if (!text)
        return FileError{tr("The level in this web page is damaged. Ask for it again.")};
    if (text.decoded.size() > maxFileBytes)
        return FileError{tr("The level in this web page is larger than the limit of 1 MB.")};
    if (const auto level = readLevelsOf(text.decoded, {}); !level)
        return FileError{tr("The level in this web page cannot be read. %1").arg(level.error().text())};
    return text.decoded;
}

QString shareCodeOfText(const QByteArray& levelText) {
    const QByteArray stream = deflateBare(levelText, shareCodeDictionary);
    QByteArray checksum(codeChecksumBytes, 0);
    qToBigEndian(checksumOf(stream), checksum.data());
    return QString("MZW%1x").arg(shareCodeVersion) + toCodeLetters(checksum + stream) + shareCodeEnd;
}

QString shareCode(const Level& level) {
    return shareCodeOfText(writeLevel(level));
}

bool holdsShareCode(const QString& text) {
    return withoutWrapping(text).contains(shareCodeStart());
}

Result<QByteArray, FileError> readShareCode(const QString& text) {
    const QString letters = withoutWrapping(text);
    std::optional<FileError> firstError;
    QRegularExpressionMatchIterator starts = shareCodeStart().globalMatch(letters);
    for (int tried = 0; tried < mostCodesTried && starts.hasNext(); ++tried) {
        const QRegularExpressionMatch start = starts.next();
        auto yaml = unpackCode(start.captured(1).toInt(), QStringView(letters).sliced(start.capturedEnd()));
        if (!yaml)
            firstError = firstError.value_or(yaml.error());
        else if (const auto level = readLevel(*yaml); !level)
            return FileError{tr("The level in this share code cannot be read. %1").arg(level.error().cause)};
        else
            return yaml;
    }
    return firstError.value_or(FileError{tr("There is no share code here. A code begins with “MZW”.")});
}

} // namespace mw
