#include "engine/scene/ripples.h"

#include "engine/scene/darkness.h"
#include "engine/scene/moments.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mw {
namespace {

/// From a ripple's bright front to the end of its tail.
constexpr double rippleWidth = 5;
/// Each step repaints much of the maze, so a ripple has 30 a second and not 60.
constexpr Ticks ticksPerRippleStep = 2;
constexpr Ticks sweepTicks = 96;
constexpr int mostCallingDots = 3;
constexpr Ticks ticksBetweenCalls = 90;

/// Whether a wall's face runs from a wall tile to the next, one `step` to the right or down.
bool isWallFace(const Maze& maze, Cell cell, Cell step) {
    const auto tileAt = [&](Cell at) { return maze.contains(at) ? maze[at] : Tile::Void; };
    const auto isCorridor = [&](Cell at) { return tileAt(at) != Tile::Wall && tileAt(at) != Tile::Void; };
    const Cell next = cell + step;
    const Cell side{step.y, step.x};
    return tileAt(next) == Tile::Wall &&
           std::ranges::any_of(std::array{cell + side, cell - side, next + side, next - side}, isCorridor);
}

/// `light` is from 0 to 1. Each tile has its own place and color for a spark, so that they do not stand in rows.
Figure sparkOnTile(Cell cell, double light) {
    const int scatter = (cell.x * 73 + cell.y * 151 + cell.x * cell.y * 7) % 12;
    const SparkColor color{scatter % 3 == 0 ? SparkColor::Of::Flash : SparkColor::Of::Player};
    const Point drift((scatter % 4 - 1.5) / 5, (light - 1) * (0.4 + scatter / 12.0));
    return {SparkSprite{color, static_cast<int>(std::ceil(light * (4 + scatter % 5)))}, Point(cell) + drift, 0.6};
}

} // namespace

Ripple rippleOfEnergizer(Cell cell) {
    return {Point(cell), GlowSprite::Hue::Fright, 16};
}

Ripple rippleOfChain(Point center, int step) {
    return {center, step < 3 ? GlowSprite::Hue::Chain : GlowSprite::Hue::Gold, 12.0 + 5 * step};
}

void addRipple(std::vector<Figure>& figures, const Ripple& ripple, Ticks ticks, const Maze& maze, const Rect& inSight,
               Flashing flashing) {
    const double run = 1 + ripple.speed * (ticks - ticks % ticksPerRippleStep);
    if (run >= ripple.reach + rippleWidth)
        return;
    // Its still form lights the walls near its center.
    const double front = flashing.reduceMotion ? rippleWidth : run;
    forEachCellIn(maze, Rect{ripple.center, {}}.grownBy(front), [&](Cell cell) {
        const double distance = (Point(cell) - ripple.center).length();
        const double behind = (front - distance) / rippleWidth;
        const double light = std::min({5 * behind, 1.5 * (1 - behind), 3 * (1 - distance / ripple.reach), 1.0});
        if (light <= 0 || !inSight.grownBy(1).contains(Point(cell)) || maze[cell] == Tile::Void)
            return;
        const int strength = static_cast<int>(std::ceil(light * GlowSprite::fullStrength));
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}})
            if (maze[cell] == Tile::Wall && flashing.enabled && isWallFace(maze, cell, step))
                figures.push_back({GlowSprite{ripple.hue, strength, step.y == 1}, Point(cell) + Point(step) / 2});
        if (maze[cell] != Tile::Wall && ripple.sparkles && !flashing.reduceMotion)
            figures.push_back(sparkOnTile(cell, light));
    });
}

void addRipplesOf(std::vector<Figure>& figures, const Stage& stage, const GameState& state, const Rect& inSight,
                  Flashing flashing) {
    const Board& board = *stage.board;
    if (state.phase == Phase::Cleared) {
        const Point player = playerPlace(board, state, state, 1);
        const double reach = 1.3 * ((player - inSight.center()).length() + inSight.size.length() / 2);
        addRipple(figures, {player, GlowSprite::Hue::Gold, reach, (reach + rippleWidth) / sweepTicks, true},
                  clearedTicks - state.phaseLeft, board.maze(), inSight, flashing);
    } else if (state.phase == Phase::Play && state.frightLeft == 0 && flashing.pulses() && areLastDots(stage, state) &&
               state.dots.left() <= mostCallingDots) {
        for (int dot = 0; const TileIndex tile : board.dotTiles())
            if (state.dots.has(dot++))
                addRipple(figures, {Point(board.square(tile).cell), GlowSprite::Hue::Gold, 5, 0.2},
                          state.tick % ticksBetweenCalls, board.maze(), inSight, flashing);
    }
}

} // namespace mw
