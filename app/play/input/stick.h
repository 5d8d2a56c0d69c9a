#pragma once

#include "engine/level/geometry.h"

#include <QPointF>

namespace mw {

/// Where a stick points, given its tilt (1 is all the way) and where it pointed before. It takes more to enter a
/// direction than to keep it, so a thumb that trembles at the rim of the dead zone or on a diagonal changes nothing.
Direction stickDirection(QPointF tilt, Direction before);

} // namespace mw
