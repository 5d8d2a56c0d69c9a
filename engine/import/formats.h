#pragma once

#include "engine/import/draft.h"
#include "engine/import/grid.h"
#include "engine/import/text_lines.h"

// The readers behind importMaze(). Each throws FileError, without the file's name.
namespace mw {

Draft readGrid(const SymbolGrid& grid, const CellLegend& legend);
Draft readBerkeley(const QByteArray& bytes);
Draft readConsole(const QByteArray& bytes);
Draft readKapman(const QByteArray& bytes);
Draft readWorld(const QByteArray& bytes);

/// In the file's order, and never empty.
std::vector<SymbolGrid> textGridsIn(const QByteArray& bytes);
/// Nothing for a file that is no Tiled map. Tilesets in files of their own are looked for from the folder of `path`.
std::optional<SymbolGrid> tiledGridIn(const QByteArray& bytes, const QString& path);
/// One for each level. None for a file that is not LDtk's.
std::vector<SymbolGrid> ldtkGridsIn(const QByteArray& bytes);
/// None for a file that is no PNG. A fully transparent pixel is an empty cell.
std::vector<SymbolGrid> pixelGridsIn(const QByteArray& bytes);

} // namespace mw
