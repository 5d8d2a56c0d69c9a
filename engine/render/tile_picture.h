#pragma once

#include "engine/render/theme.h"
#include "engine/scene/tile_shape.h"

#include <QImage>

namespace mw {

/// An opaque square, `pixels` across, that joins the pictures of the tiles around it without a seam. Void is hatched.
QImage tilePicture(const TileShape& shape, const Theme& theme, int pixels);

} // namespace mw
