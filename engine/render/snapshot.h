#pragma once

#include "engine/render/theme.h"

#include <QImage>

namespace mw {

/// The level at rest, fitted and centered in `box` logical pixels on its background color. Needs no display.
QImage renderLevel(const Level& level, QSize box, qreal pixelRatio = 1, const Theme& theme = defaultTheme());

} // namespace mw
