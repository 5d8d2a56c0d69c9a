#pragma once

#include "engine/import/grid.h"
#include "engine/level/level.h"

#include <QStringList>

#include <optional>

// A level's maze in the forms that other games keep theirs in.
namespace mw {

enum class GridStyle : std::uint8_t { Text, Csv, NumberArray, Strings };

/// The grid that a level was imported from, and the legend that it was read with.
struct ImportedSymbols {
    SymbolGrid grid;
    CellLegend legend;
};

struct ExportedGrid {
    QByteArray bytes;
    /// Whole sentences, as translated plain text.
    QStringList notCarried;
};

/// With `imported`, a tile that is unchanged keeps its very symbol, and a changed one takes the commonest of its
/// meaning.
ExportedGrid exportGrid(const Level& level, GridStyle style, const std::optional<ImportedSymbols>& imported = {});

/// Nothing for a tile that no legend can name.
std::optional<Meaning> meaningOfTile(Tile tile);

} // namespace mw
