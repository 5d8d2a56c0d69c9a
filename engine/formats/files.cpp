#include "engine/formats/files.h"

#include "engine/formats/translate.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace mw {
namespace {

/// QSaveFile replaces a file by way of a name that is 7 bytes longer, and gives no cause if that passes the usual 255.
constexpr qsizetype mostNameBytes = 248;

/// Opening a pipe can wait for ever, and saving would put a file in a device's place.
std::optional<FileError> refuseAllButFiles(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists() || info.isFile())
        return std::nullopt;
    return FileError{info.isDir() ? tr("This is a folder, not a file.") : tr("This is a pipe or a device, not a file."),
                     {0, 0},
                     path};
}

/// Without the full stop that some systems give it.
QString causeIn(const QFileDevice& file) {
    const QString cause = file.errorString();
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

bool writeWhole(QSaveFile& file, QByteArrayView bytes) {
    // A short write, as onto a full disk, reports no error. The next one gives the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

QString FileError::text() const {
    const QString name = QDir::toNativeSeparators(file);
    if (place.line == 0)
        return file.isEmpty() ? cause : mw::tr("%1: %2").arg(name, cause);
    const QString line = QString::number(place.line);
    const QString column = QString::number(place.column);
    return file.isEmpty() ? mw::tr("Line %1, column %2: %3").arg(line, column, cause)
                          : mw::tr("%1, line %2, column %3: %4").arg(name, line, column, cause);
}

Result<QByteArray, FileError> readFile(const QString& path) {
    auto bytes = readStartOfFile(path, maxFileBytes + 1);
    if (bytes && bytes->size() > maxFileBytes)
        return FileError{fileTooLarge().cause, {0, 0}, path};
    return bytes;
}

Result<QByteArray, FileError> readStartOfFile(const QString& path, qsizetype mostBytes) {
    const auto failure = [&](const QString& cause) { return FileError{cause, {0, 0}, path}; };
    if (const std::optional<FileError> refusal = refuseAllButFiles(path))
        return *refusal;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(tr("The file cannot be opened: %1.").arg(causeIn(file)));
    QByteArray bytes = file.read(mostBytes);
    if (file.error() != QFile::NoError)
        return failure(tr("The file cannot be read: %1.").arg(causeIn(file)));
    // Room was taken for `mostBytes`.
    bytes.squeeze();
    return bytes;
}

FileError fileTooLarge() {
    return {tr("The file is larger than the limit of 1 MB.")};
}

Result<QByteArray, FileError> utf8Text(const QByteArray& bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    const QString text = decode(bytes);
    if (!decode.hasError() && !text.contains(QChar::Null))
        return text.toUtf8();
    static const QRegularExpression fault(R"([\0\x{FFFD}])");
    const QString before = text.left(text.indexOf(fault)).remove(QChar::ByteOrderMark);
    return FileError{
        tr("This is not UTF-8 text. If it is a level or a maze, save it with the UTF-8 encoding."),
        {static_cast<int>(before.count('\n')) + 1, static_cast<int>(before.section('\n', -1).toUcs4().size()) + 1}};
}

std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes) {
    if (std::optional<FileError> refusal = refuseAllButFiles(path))
        return refusal;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeWhole(file, bytes) && file.commit())
        return std::nullopt;
    QString message = tr("The file cannot be saved: %1.").arg(causeIn(file));
    if (QFile::encodeName(QFileInfo(path).fileName()).size() > mostNameBytes)
        message = tr("The file cannot be saved: Its name is too long.");
    else if (file.error() == QFile::RenameError)
        message += ' ' + tr("If another program has it open, close it there and save again.");
    return FileError{message, {0, 0}, path};
}

} // namespace mw
