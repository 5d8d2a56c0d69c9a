#include "engine/scene/darkness.h"

#include "engine/scene/moments.h"

#include <limits>
#include <utility>

namespace mw {
namespace {

constexpr Ticks neverSeen = std::numeric_limits<Ticks>::max();
/// In tiles.
constexpr double glowReach = 2.5;
constexpr double widestFalloff = 8;

/// Each move repaints all that a lamp lights, so a wider one moves in longer steps, which its softer edge hides.
Point steppedPlace(Point place, double reach) {
    return snapped(place, reach <= 5 ? 4 : reach <= 7 ? 3 : reach <= 9 ? 2 : 1);
}

} // namespace

void Darkness::follow(const Stage& stage, const GameState& state, const std::vector<Point>& players,
                      const std::vector<Point>& glows) {
    m_changes.clear();
    const Maze& maze = stage.board->maze();
    const bool isNewBoard = std::exchange(m_board, stage.board) != stage.board;
    if (isNewBoard)
        m_shades = stage.rules.light > 0 ? Grid<Shade>(maze.width(), maze.height(), unseen) : Grid<Shade>();
    if (m_shades.size() == 0)
        return;

    const double reach = stage.rules.light + 1;
    std::vector<Lamp> lamps;
    lamps.reserve(players.size() + glows.size());
    for (const Point player : players)
        lamps.push_back({steppedPlace(player, reach), reach});
    for (const Point glow : glows)
        lamps.push_back({steppedPlace(glow, glowReach), glowReach});
    const std::vector<Lamp> before = std::exchange(m_lamps, std::move(lamps));
    const bool isNew = std::exchange(m_round, state.round) != state.round || isNewBoard;
    if (isNew)
        m_seenAt = Grid<Ticks>(maze.width(), maze.height(), neverSeen);
    if (std::exchange(m_tick, state.tick) > state.tick || isNew) {
        m_dots = DotSet(static_cast<int>(m_board->dotTiles().size()));
        relight({{}, Point(maze.width(), maze.height())});
    }
    for (std::size_t index = 0; index < std::max(before.size(), m_lamps.size()); ++index) {
        const Lamp& was = index < before.size() ? before[index] : m_lamps[index];
        const Lamp& is = index < m_lamps.size() ? m_lamps[index] : was;
        if (was != is || before.size() != m_lamps.size())
            relight(was.box().including(is.box().corner).including(is.box().corner + is.box().size));
    }
    recallEatenDots(state);
}

Darkness::Shade Darkness::shadeAt(Point place) const {
    if (m_shades.size() == 0)
        return 0;
    return m_shades[nearestCell(Rect{{}, Point(m_shades.width() - 1, m_shades.height() - 1)}.nearestTo(place))];
}

/// After a jump ahead, or in a game that is taken up again, the eaten dots tell where the player has been.
void Darkness::recallEatenDots(const GameState& state) {
    forEachChangedDot(*m_board, m_dots, state.dots, [&](TileIndex tile) {
        const Square& square = m_board->square(tile);
        const Point place(square.cell);
        const auto isKnown = [&](Direction side) { return isSeen(place + Point(offset(side))); };
        if (state.dots.has(square.dot) || std::ranges::all_of(allDirections, isKnown))
            return;
        const Lamp passing{place, m_lamps.front().reach};
        m_lamps.push_back(passing);
        relight(passing.box());
        m_lamps.pop_back();
        relight(passing.box());
    });
    m_dots = state.dots;
}

void Darkness::relight(const Rect& box) {
    std::optional<Rect> changed;
    forEachCellIn(m_shades, box, [&](Cell cell) {
        double light = 0;
        for (const Lamp& lamp : m_lamps)
            light = std::max(light,
                             (lamp.reach - (Point(cell) - lamp.place).length()) / std::min(lamp.reach, widestFalloff));
        Ticks& seenAt = m_seenAt[cell];
        if (seenAt > m_tick)
            seenAt = light > 0 ? m_tick : neverSeen;
        const auto shade = seenAt == neverSeen ? unseen : static_cast<Shade>(remembered * std::max(1 - light, 0.0));
        if (std::exchange(m_shades[cell], shade) != shade)
            changed = changed.value_or(Rect{Point(cell), {}}).including(Point(cell));
    });
    if (changed)
        m_changes.push_back(*changed);
}

} // namespace mw
