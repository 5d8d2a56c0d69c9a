#pragma once

#include "engine/import/grid_export.h"

namespace mw {

inline constexpr int tilesetTilePixels = 32;

/// A `.tmx` file that holds the whole level but its name. To be drawn, it needs tilesetPicture() in its folder.
ExportedGrid exportTiledMap(const Level& level);

/// A release with more tiles has another name, so that the pictures of old and new maps can share a folder.
QString tilesetPictureName();

} // namespace mw
