#include "engine/formats/files.h"

#include "engine/formats/card_reader.h"
#include "engine/formats/page_reader.h"
#include "engine/formats/translate.h"

#include <QFileInfo>
#include <QSaveFile>

namespace mw {
namespace {

constexpr qsizetype mostPictureBytes = 8 * maxFileBytes;
/// QSaveFile replaces a file by way of a name that is 7 bytes longer, and gives no cause if that passes the usual 255.
constexpr qsizetype mostNameBytes = 248;

enum class LargePictures : std::uint8_t { Refused, Taken };

/// Opening a pipe can wait for ever, and saving would put a file in a device's place.
std::optional<FileError> refuseAllButFiles(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists() || info.isFile())
        return std::nullopt;
    return FileError{info.isDir() ? tr("This is a folder, not a file.") : tr("This is a pipe or a device, not a file."),
                     {0, 0},
                     path};
}

Result<QByteArray, FileError> readWithinLimit(const QString& path, LargePictures pictures) {
    const auto failure = [&](const QString& cause) { return FileError{cause, {0, 0}, path}; };
    if (const std::optional<FileError> refusal = refuseAllButFiles(path))
        return *refusal;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(tr("The file cannot be opened: %1.").arg(file.errorString()));
    QByteArray bytes = file.read(maxFileBytes + 1);
    const bool mayBeLarge = pictures == LargePictures::Taken && (isPicture(bytes) || isWebPage(bytes));
    if (mayBeLarge)
        bytes += file.read(mostPictureBytes - bytes.size());
    if (file.error() != QFile::NoError)
        return failure(tr("The file cannot be read: %1.").arg(file.errorString()));
    if (bytes.size() > maxFileBytes && !mayBeLarge)
        return failure(tr("The file is larger than the limit of 1 MB."));
    return bytes;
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

Result<QByteArray, FileError> readFile(const QString& path) {
    return readWithinLimit(path, LargePictures::Refused);
}

Result<QByteArray, FileError> readFileOrPicture(const QString& path) {
    return readWithinLimit(path, LargePictures::Taken);
}

std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes) {
    if (std::optional<FileError> refusal = refuseAllButFiles(path))
        return refusal;
    const auto failure = [&](const QString& cause) {
        return FileError{tr("The file cannot be saved: %1.").arg(cause), {0, 0}, path};
    };
    if (QFile::encodeName(QFileInfo(path).fileName()).size() > mostNameBytes)
        return failure(tr("Its name is too long"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeWhole(file, bytes) || !file.commit())
        return failure(file.errorString());
    return std::nullopt;
}

} // namespace mw
