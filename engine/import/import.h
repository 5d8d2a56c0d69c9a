#pragma once

#include "engine/import/legend.h"
#include "engine/level/level.h"

#include <QStringList>

// Other games' mazes, as levels.
namespace mw {

enum class MazeFormat : std::uint8_t { PlainText, Berkeley, Console, Kapman, World };

/// In the order of MazeFormat.
inline constexpr std::array<std::string_view, 5> mazeFormatSuffixes{"txt", "lay", "dat", "xml", "world"};

/// By the suffix alone, in either letter case. A `.txt` file may still turn out to hold a share code.
std::optional<MazeFormat> mazeFormatOf(const QString& path);

struct ImportedLevel {
    /// It has no errors.
    Level level;
    /// What was guessed or dropped, as translated plain text.
    QStringList notes;
};

/// Plain text is read with the usual meanings. `path` is never opened: it names the level, and the file in an error.
Result<ImportedLevel, FileError> importMaze(const QByteArray& bytes, MazeFormat format, const QString& path = {});

} // namespace mw
