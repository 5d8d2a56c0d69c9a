#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/result.h"

#include <optional>

namespace mw {

inline constexpr qsizetype maxFileBytes = qsizetype{1024} * 1024;

/// Refuses a file of more than maxFileBytes without reading the rest.
Result<QByteArray, FileError> readFile(const QString& path);

/// As readFile(), but a picture or a web page may be of any size. Only its start is read, where the level is kept.
Result<QByteArray, FileError> readFileOrPicture(const QString& path);

/// Atomic: after a failure the old file is whole. Returns the failure, if any.
[[nodiscard]] std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes);

} // namespace mw
