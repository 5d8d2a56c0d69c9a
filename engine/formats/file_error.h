#pragma once

#include <QString>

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

} // namespace mw
