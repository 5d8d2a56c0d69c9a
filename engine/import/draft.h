#pragma once

#include "engine/import/import.h"
#include "engine/import/text_grids.h"

#include <span>

namespace mw {

/// A maze as its own file gives it, before anything is guessed. Marks lie beside the tiles, and may be anywhere.
struct Draft {
    /// The next of the four personalities.
    void addGhost(Spot start);
    /// Moves the top left corner to `origin`, and the marks with it. New ground is wall, or tunnel in a row that wraps.
    void recut(Cell origin, int width, int height);

    /// Ghost-only tiles are gates. It has no start tile.
    Maze maze;
    std::vector<Spot> players;
    std::optional<Spot> fruit;
    /// Each has a start.
    std::vector<GhostSpec> ghosts;
    std::vector<Cell> noUp;
    std::map<ColorRole, Rgb> colors;
    /// Where edges do not wrap, a row with a tunnel at both ends still does.
    bool edgesWrap = true;
    /// The file draws only the outline of a wall, and leaves its inside blank.
    bool wallsAreOutlines = false;
    QStringList notes;
    /// The whole level, if the file is a map of ours. Nothing is guessed about one without errors.
    std::optional<Level> written;
};

/// Throws FileError at `place` if a maze would pass the limit.
void requireMazeFits(qsizetype width, qsizetype height, TextPlace place = {0, 0});
/// Throws FileError for a size that no maze can have.
Maze blankMaze(qsizetype width, qsizetype height, Tile fill = Tile::Floor);

/// Makes houses of the floor behind doors, and of the pens that ghosts start in. Afterwards every house has a door that
/// can be reached, and every door a house. `outdoors` is a tile in the player's part of the maze.
void findHouses(Draft& draft, Cell outdoors);

/// The step that all formats share: from a grid to a level without errors. Throws FileError if there can be none.
ImportedLevel finishDraft(Draft draft);

// The readers. Each throws FileError, without the file's name.

Draft readGrid(const SymbolGrid& grid, const CellLegend& legend);

/// A format whose symbols have fixed meanings.
struct FixedFormat {
    const char* suffix;
    /// A regular expression by which pasted text is known to be in this format.
    const char* sign;
    Draft (*read)(const QByteArray& bytes);
};

std::span<const FixedFormat> fixedFormats();

/// In the file's order, and never empty.
std::vector<SymbolGrid> textGridsIn(const QByteArray& bytes);
/// Nothing for a file that is no Tiled map. Tilesets in files of their own are looked for from the folder of `path`.
std::optional<SymbolGrid> tiledGridIn(const QByteArray& bytes, const QString& path);
/// One for each level. None for a file that is not LDtk's.
std::vector<SymbolGrid> ldtkGridsIn(const QByteArray& bytes);
/// None for a file that is no PNG. A fully transparent pixel is an empty cell.
std::vector<SymbolGrid> pixelGridsIn(const QByteArray& bytes);

} // namespace mw
