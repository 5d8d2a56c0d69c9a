#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/result.h"

#include <optional>

namespace mw {

inline constexpr qsizetype maxFileBytes = qsizetype{1024} * 1024;

/// Refuses a file of more than maxFileBytes without reading the rest.
Result<QByteArray, FileError> readFile(const QString& path);
Result<QByteArray, FileError> readStartOfFile(const QString& path, qsizetype mostBytes);
FileError fileTooLarge();

/// The one place where text is decoded. UTF-8 stays as it is, and what a byte order mark says is UTF-16 or UTF-32
/// becomes UTF-8. The mark stays too, for saving: QString::fromUtf8() leaves it out.
Result<QByteArray, FileError> utf8Text(const QByteArray& bytes);

/// Atomic: after a failure the old file is whole. Returns the failure, if any.
[[nodiscard]] std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes);

} // namespace mw
