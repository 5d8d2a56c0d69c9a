#pragma once

#include "engine/level/maze.h"

#include <algorithm>

namespace mw {

enum class Turn : std::uint8_t { FlipLeftRight, FlipTopBottom, Clockwise, Counterclockwise };

/// Any flips and quarter turns, and then a shift.
struct Movement {
    /// What a step to the right and a step down become.
    Cell across{1, 0};
    Cell down{0, 1};
    Spot shift;

    static constexpr Movement by(Cell shift) { return {.shift = Spot::at(shift)}; }

    /// Turns the tiles so that they still count from their top left.
    static Movement of(Turn turn, const Maze& tiles) {
        const Spot last = Spot::at({tiles.width() - 1, tiles.height() - 1});
        return std::array<Movement, 4>{{{{-1, 0}, {0, 1}, {last.halfX, 0}},
                                        {{1, 0}, {0, -1}, {0, last.halfY}},
                                        {{0, 1}, {-1, 0}, {last.halfY, 0}},
                                        {{0, -1}, {1, 0}, {0, last.halfX}}}}[ordinal(turn)];
    }

    constexpr Movement then(const Movement& next) const {
        return {next.turned(across), next.turned(down), next.moved(shift)};
    }

    constexpr bool turns() const { return across != Cell{1, 0} || down != Cell{0, 1}; }
    constexpr bool mirrors() const { return across.x * down.y < across.y * down.x; }

    constexpr Cell turned(Cell step) const { return across * step.x + down * step.y; }
    constexpr Direction turned(Direction way) const {
        return static_cast<Direction>(std::ranges::find(directionOffsets, turned(offset(way))) -
                                      directionOffsets.begin());
    }
    /// Only arrows look different for a turn.
    constexpr Tile turned(Tile tile) const {
        const std::optional<Direction> way = arrowOf(tile);
        return way ? arrowTile(turned(*way)) : tile;
    }

    constexpr Spot moved(Spot spot) const {
        const Cell halves = turned(Cell{spot.halfX, spot.halfY});
        return {halves.x + shift.halfX, halves.y + shift.halfY};
    }
    constexpr Cell moved(Cell cell) const { return moved(Spot::at(cell)).cell(); }
};

inline Tile turned(Tile tile, Turn turn) {
    return Movement::of(turn, {}).turned(tile);
}

inline Maze turned(const Maze& tiles, Turn turn) {
    const Movement movement = Movement::of(turn, tiles);
    Maze result = movement.across.x == 0 ? Maze(tiles.height(), tiles.width()) : tiles;
    tiles.forEachCell([&](Cell cell) { result[movement.moved(cell)] = movement.turned(tiles[cell]); });
    return result;
}

} // namespace mw
