#pragma once

#include "engine/level/result.h"

#include <QString>

#include <optional>

namespace mw {

/// Both count from 1, the column in characters.
struct TextPlace {
    int line = 1;
    int column = 1;

    bool operator==(const TextPlace&) const = default;
};

/// Why a file could not be read or written.
struct FileError {
    /// Translated, and plain text: it may quote the file.
    QString cause;
    /// Line 0 where the cause is not in the text, as for a missing file.
    TextPlace place{0, 0};
    /// Empty for text that came from no file.
    QString file;

    /// For a message box: "maze.yaml, line 3, column 7: cause".
    QString text() const;
};

/// Long readers and edits throw FileError inside, and catch it to give a Result at their edge.
template <typename Value>
Value valueOrThrow(Result<Value, FileError> result) {
    if (!result)
        throw FileError(result.error());
    return std::move(*result);
}

/// Gives an error this file's name, unless it already names one.
template <typename Value>
Result<Value, FileError> namingFile(Result<Value, FileError> result, const QString& path) {
    if (result || !result.error().file.isEmpty())
        return result;
    return FileError{result.error().cause, result.error().place, path};
}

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
