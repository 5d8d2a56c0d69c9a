#include "engine/io/files.h"

#include "engine/io/card_reader.h"
#include "engine/io/translate.h"

#include <QFileInfo>
#include <QSaveFile>

namespace mw {
namespace {

constexpr qsizetype mostPictureBytes = 8 * maxFileBytes;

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
    const bool mayBeLarge = pictures == LargePictures::Taken && isPicture(bytes);
    if (mayBeLarge)
        bytes += file.read(mostPictureBytes - bytes.size());
    if (file.error() != QFile::NoError)
        return failure(tr("The file cannot be read: %1.").arg(file.errorString()));
    if (bytes.size() > maxFileBytes && !mayBeLarge)
        return failure(tr("The file is larger than the limit of 1 MB."));
    return bytes;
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
    // Unbuffered, so that a full disk shows in write(), before anything replaces the old file.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() && file.commit())
        return std::nullopt;
    return FileError{tr("The file cannot be saved: %1.").arg(file.errorString()), {0, 0}, path};
}

} // namespace mw
