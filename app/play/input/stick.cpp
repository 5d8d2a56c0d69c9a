#include "app/play/input/stick.h"

#include <algorithm>

namespace mw {

Direction stickDirection(QPointF tilt, Direction before) {
    constexpr qreal enter = 0.5;
    constexpr qreal keep = 0.35;
    constexpr qreal leadToTurn = 1.25;
    const auto along = [tilt](Direction direction) {
        const auto [x, y] = offset(direction);
        return tilt.x() * x + tilt.y() * y;
    };
    const Direction strongest = std::ranges::max(allDirections, {}, along);
    if (along(before) >= keep && along(strongest) < std::max(enter, along(before) * leadToTurn))
        return before;
    return along(strongest) >= enter ? strongest : Direction::None;
}

} // namespace mw
