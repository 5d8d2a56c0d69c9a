#pragma once

#include "engine/scene/figures.h"

namespace mw {

/// How dark each tile is in a level with a lantern, and which tiles have been seen. Turning time back forgets what was
/// seen later.
class Darkness {
public:
    /// A shade runs from 0, at a lamp, up to `remembered`, where its light ends.
    using Shade = std::uint8_t;
    static constexpr Shade remembered = 62;
    static constexpr Shade unseen = 63;

    /// Each player carries a lantern. `glows` are the places of small lights beside them.
    void follow(const Stage& stage, const GameState& state, const std::vector<Point>& players,
                const std::vector<Point>& glows);

    /// Empty in a level without a lantern, where every place is lit.
    const Grid<Shade>& shades() const { return m_shades; }
    bool isLit(Point place) const { return shadeAt(place) < remembered; }
    bool isSeen(Point place) const { return shadeAt(place) != unseen; }
    /// Boxes that hold the center of each tile whose shade the last follow() changed.
    const std::vector<Rect>& changes() const { return m_changes; }

private:
    struct Lamp {
        Point place;
        /// In tiles, to where the last of its light is gone.
        double reach = 0;

        Rect box() const { return Rect{place, {}}.grownBy(reach); }
        bool operator==(const Lamp&) const = default;
    };

    Shade shadeAt(Point place) const;
    void recallEatenDots(const GameState& state);
    void relight(const Rect& box);

    std::shared_ptr<const Board> m_board;
    Round m_round = 0;
    Ticks m_tick = 0;
    DotSet m_dots;
    std::vector<Lamp> m_lamps;
    /// The tick at which each tile was first lit.
    Grid<Ticks> m_seenAt;
    Grid<Shade> m_shades;
    std::vector<Rect> m_changes;
};

/// Calls `visit` with each of a grid's tiles whose center is in `box`.
template <typename T, typename Visit>
void forEachCellIn(const Grid<T>& grid, const Rect& box, Visit visit) {
    const Rect centers{{}, Point(grid.width() - 1, grid.height() - 1)};
    const Point first = centers.nearestTo(box.corner);
    const Point last = centers.nearestTo(box.corner + box.size);
    for (auto y = static_cast<int>(std::ceil(first.y)); y <= last.y; ++y)
        for (auto x = static_cast<int>(std::ceil(first.x)); x <= last.x; ++x)
            visit(Cell{x, y});
}

} // namespace mw
