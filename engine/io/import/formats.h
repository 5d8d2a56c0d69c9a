#pragma once

#include "engine/io/import/draft.h"
#include "engine/io/import/grid.h"
#include "engine/io/import/text_lines.h"

// The readers behind importMaze(). Each throws FileError, without the file's name.
namespace mw {

/// All of the text as one grid, with a character to a cell.
SymbolGrid plainGridOf(const std::vector<SourceLine>& lines);
Draft readGrid(const SymbolGrid& grid, const CellLegend& legend);
Draft readBerkeley(const QByteArray& bytes);
Draft readConsole(const QByteArray& bytes);
Draft readKapman(const QByteArray& bytes);
Draft readWorld(const QByteArray& bytes);

} // namespace mw
