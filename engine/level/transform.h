#pragma once

#include "engine/level/maze.h"
#include "engine/level/message.h"
#include "engine/level/placement.h"

#include <algorithm>
#include <functional>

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

// Whatever belongs to a place moves with it: starts, facings, corners, marks, stops and the tiles named in rules.
// Every edit that moves tiles goes through transformed(), so a new kind of thing is added there alone.

/// Where an edit takes each place of a maze.
struct Transform {
    /// Also asked about places outside the maze.
    std::function<Movement(Spot)> movementAt;
    /// The tiles that go, besides those that land outside the new maze.
    std::function<bool(Cell)> deletes = [](Cell) { return false; };
    /// The level is to play as before, so its default ghosts move too, and are written out where they then differ.
    bool keepsGame = false;

    static Transform ofAll(const Movement& movement) {
        return {.movementAt = [movement](Spot) { return movement; }, .keepsGame = true};
    }
};

struct Transformed {
    Level level;
    /// For the designer: what was dropped, or could not follow exactly.
    std::vector<Message> notes;
};

/// The level on `maze`, which has the tiles as the edit leaves them. A stop or a rule's tile that loses its floor takes
/// the nearest. A ghost that is cut off starts from the house, or else on the nearest floor. A mark that is cut off
/// goes.
Transformed transformed(const Level& level, Maze maze, const Transform& transform);

/// The tiles that its rules name go along. Its corner and its stops, which are dragged by themselves, stay.
Transformed withGhostMoved(const Level& level, GhostIndex ghost, Spot start);

// Changes to a maze's size.

enum class MazeLine : std::uint8_t { Row, Column };

/// What stays in place along one axis: the top or left, the middle, or the bottom or right.
enum class Anchor : std::uint8_t { First, Middle, Last };

struct Resize {
    int width = 1;
    int height = 1;
    Anchor across = Anchor::First;
    Anchor down = Anchor::First;
};

/// New ground is wall, through which tunnels run on to the new edge. If only walls come and go, the level plays as
/// before.
Transformed resized(const Level& level, const Resize& resize);

/// A new line before the one that `at` is in. The corridors that cross it stay whole. No change at the largest size.
Transformed withLineInserted(const Level& level, MazeLine line, Cell at);
/// No change if it is the only one.
Transformed withLineDeleted(const Level& level, MazeLine line, Cell at);

} // namespace mw
