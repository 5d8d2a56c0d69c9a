#include "engine/formats/share_code.h"

#include "engine/formats/files.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/packing.h"
#include "engine/formats/translate.h"

#include <QRegularExpression>
#include <QtEndian>

namespace mw {
namespace {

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
    auto text = inflateBare(stream, shareCodeDictionary, maxFileBytes);
    if (text)
        return std::move(*text);
    return text.error() == InflateFault::TooLarge
               ? FileError{tr("This share code unpacks to more than the limit of 1 MB.")}
               : damaged;
}

Result<QByteArray, FileError> unpackFirstWholeCode(const QString& text) {
    std::optional<FileError> firstError;
    QRegularExpressionMatchIterator starts = shareCodeStart().globalMatch(text);
    for (int tried = 0; tried < mostCodesTried && starts.hasNext(); ++tried) {
        const QRegularExpressionMatch start = starts.next();
        auto unpacked = unpackCode(start.captured(1).toInt(), QStringView(text).sliced(start.capturedEnd()));
        if (unpacked)
            return unpacked;
        if (!firstError)
            firstError = unpacked.error();
    }
    return firstError.value_or(FileError{tr("There is no share code here. A code begins with “MZW”.")});
}

} // namespace

QString shareCodeOfText(const QByteArray& levelText) {
    const QByteArray stream = deflateBare(levelText, shareCodeDictionary);
    QByteArray checksum(codeChecksumBytes, 0);
    qToBigEndian(checksumOf(stream), checksum.data());
    return QString("MZW%1x").arg(shareCodeVersion) + toCodeLetters(checksum + stream) + shareCodeEnd;
}

QString shareCode(Level level) {
    level.proof.clear();
    return shareCodeOfText(writeLevel(level));
}

bool holdsShareCode(const QString& text) {
    return withoutWrapping(text).contains(shareCodeStart());
}

Result<QByteArray, FileError> readShareCode(const QString& text) {
    auto unpacked = unpackFirstWholeCode(withoutWrapping(text));
    if (!unpacked)
        return unpacked.error();
    if (const auto level = readLevel(*unpacked); !level)
        return FileError{tr("The level in this share code cannot be read. %1").arg(level.error().cause)};
    return unpacked;
}

} // namespace mw
