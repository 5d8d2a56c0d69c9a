#pragma once

#include "engine/import/grid.h"

#include <QStringList>

// Other games' mazes, as levels.

namespace mw {

struct ImportedLevel {
    /// Playable: validate() finds no error.
    Level level;
    /// What was guessed or dropped, as translated plain text.
    QStringList notes;
};

/// In the fixed format that the suffix of `path` names, or else as a grid of the usual symbols. `path` is never opened:
/// it names the level, and the file in an error.
Result<ImportedLevel, FileError> importMaze(const QByteArray& bytes, const QString& path = {});

/// Fails if a cell has no meaning. `path` names the level, and the file in an error.
Result<ImportedLevel, FileError> importGrid(const SymbolGrid& grid, const CellLegend& legend, const QString& path = {});

/// A meaning for every symbol of the grid. What `given` says is kept.
CellLegend guessLegend(const SymbolGrid& grid, const CellLegend& given = {});

/// Either a level, or grids that still need a legend.
struct ForeignFile {
    /// Of a format whose symbols have fixed meanings.
    std::optional<ImportedLevel> level;
    /// In the file's order, so that their numbers do not depend on the legend.
    std::vector<SymbolGrid> grids;
    /// The grid that the legend fits best and that looks most like a maze; the first of equals.
    int likeliest = 0;
    /// Why the file is not in the fixed format that its suffix names. Other games use those suffixes too.
    std::optional<FileError> formatError;
};

/// The one way in for another game's file, for the command and the editor alike.
/// `path` is empty for pasted text. Without a suffix, the content tells the format.
Result<ForeignFile, FileError> readForeign(const QByteArray& bytes, const QString& path, const CellLegend& legend = {});

/// Why nobody would take the level that a guessed legend made of the grid for a game's maze, as a translated sentence.
std::optional<QString> doubtAbout(const SymbolGrid& grid, const CellLegend& legend, const Maze& maze);

} // namespace mw
