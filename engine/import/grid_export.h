#pragma once
// A level's maze in the forms that other games keep theirs in.
#include "engine/import/grid.h"
#include "engine/level/level.h"

#include <QStringList>

#include <optional>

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

/// The map's property that marks it as ours, and holds the level's format. Its other properties are the level's keys.
inline constexpr const char* tiledFormatProperty = "mazewright";
/// Where a ghost without a `start` was put. Until its object is moved, the ghost stays without one.
inline constexpr const char* tiledDefaultStartProperty = "default_start";
/// Followed by the glyph, the class of a tile that no Meaning stands for.
inline constexpr const char* tiledPieceClass = "piece ";

inline constexpr int tilesetTilePixels = 32;

/// A `.tmx` file that holds the whole level but its name. To be drawn, it needs tilesetPicture() in its folder.
ExportedGrid exportTiledMap(const Level& level);

/// A release with more tiles has another name, so that the pictures of old and new maps can share a folder.
QString tilesetPictureName();

} // namespace mw
