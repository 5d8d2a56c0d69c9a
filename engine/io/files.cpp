#include "engine/io/files.h"

#include "engine/io/card_reader.h"
#include "engine/io/page_reader.h"
#include "engine/io/translate.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include <cerrno>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace mw {
namespace {

constexpr qsizetype mostPictureBytes = 8 * maxFileBytes;
constexpr int mostLinksFollowed = 40;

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

/// Returns the cause of a failure, if any.
std::optional<QString> writeToDisk(QFile& file, QByteArrayView bytes) {
    // A short write reports no error, so write again to learn the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return file.errorString();
        bytes = bytes.sliced(written);
    }
#ifdef Q_OS_UNIX
    if (fsync(file.handle()) != 0 && errno != EINVAL)
        return qt_error_string(errno);
#endif
    return std::nullopt;
}

/// QSaveFile forgets why it could not replace a file, and its draft's name is too long beside the longest legal ones.
std::optional<QString> replaceAtOnce(QFileInfo target, const QByteArray& bytes) {
    for (int links = 0; target.isSymLink(); ++links) {
        if (links == mostLinksFollowed)
            return qt_error_string(ELOOP);
        target.setFile(target.symLinkTarget());
    }
    if (target.exists() && !target.isWritable())
        return tr("It is read-only");
    QFile draft(target.dir().filePath(".saving-" + QUuid::createUuid().toString(QUuid::Id128)));
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return draft.errorString();
    if (target.exists())
        draft.setPermissions(target.permissions());
    std::optional<QString> cause = writeToDisk(draft, bytes);
    draft.close();
    std::error_code error;
    if (!cause)
        std::filesystem::rename(QFile::encodeName(draft.fileName()).toStdString(),
                                QFile::encodeName(target.filePath()).toStdString(), error);
    if (error)
        cause = qt_error_string(error.value());
    if (cause)
        draft.remove();
    return cause;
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
    if (const std::optional<QString> cause = replaceAtOnce(QFileInfo(path), bytes))
        return FileError{tr("The file cannot be saved: %1.").arg(*cause), {0, 0}, path};
    return std::nullopt;
}

} // namespace mw
