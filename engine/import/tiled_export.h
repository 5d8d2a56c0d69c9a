#pragma once

#include "engine/import/grid_export.h"

// The names by which a Tiled map of ours says more than a grid can. Maps that people keep depend on them.

namespace mw {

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
