#pragma once

#include "engine/level/ghost_list.h"
#include "engine/level/message.h"
#include "engine/level/movement.h"

#include <functional>

// Whatever belongs to a place moves with it: starts, facings, corners, marks, stops and the tiles named in rules.
// Every edit that moves tiles goes through transformed(), so a new kind of thing is added there alone.
namespace mw {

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

} // namespace mw
