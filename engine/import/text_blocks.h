#pragma once

#include "engine/import/grid.h"

#include <span>

// Finds the blocks of like rows in any text. It knows punctuation, and no language.
namespace mw {

/// Each cell is a view into the file's text, which also tells where it stands.
using CellRow = std::vector<QStringView>;
using CellBlock = std::vector<CellRow>;

/// Fewer rows, or fewer cells in a row, are no block.
inline constexpr qsizetype leastBlockSide = 3;

/// Whether most cells continue a neighbor, as walls and corridors do, and prose and tables of figures do not.
bool looksLikeMaze(const CellBlock& block);

/// Whether a row after a gap is the top of a new maze: the maze above is closed, or began with the same symbols.
bool startsAnotherMaze(const CellBlock& above, const CellRow& row);

/// One cell for each character.
CellRow charactersOf(QStringView text);
/// Without the spaces and quotes round it. Unset for what is too long or too odd to be a cell.
std::optional<QStringView> bareCell(QStringView text);

/// The mazes among rows that follow each other, without the titles and sizes that stand above or between them.
std::vector<CellBlock> likeRowsIn(CellBlock rows);

/// Lines of cells that are split by commas, semicolons, tabs or spaces.
std::vector<CellBlock> separatedBlocksIn(std::span<const QStringView> lines);
/// Lists of cells in brackets, however they are spread over lines.
std::vector<CellBlock> bracketedBlocksIn(QStringView text);
/// Lists of quoted strings.
std::vector<CellBlock> quotedBlocksIn(QStringView text);

/// As gridsIn(), for text. Throws FileError, without the file's name.
std::vector<SymbolGrid> textGridsIn(const QByteArray& bytes);

} // namespace mw
