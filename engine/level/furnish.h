#pragma once

#include "engine/level/level.h"
#include "engine/level/move_graph.h"

#include <functional>

// Edits that spare a designer many strokes: digging a way through, laying dots and building a house.

namespace mw {

using CellTest = std::function<bool(Cell)>;

/// The fewest closed tiles to open so that the player could walk from a source to a goal, in that order. It leaves the
/// outer wall whole, and enters no tile that `isSpared`. Of equal ways, earlier sources win. None if there is no way.
std::optional<std::vector<Cell>> fewestWalls(const Maze& maze, const std::vector<Cell>& sources, const CellTest& isGoal,
                                             const CellTest& isSpared);

/// Opens the fewest walls from a source to a goal, sparing those of houses and going round arrows, portals and gates.
/// False if nothing was opened.
bool digCorridor(Maze& maze, const std::vector<Cell>& sources, const CellTest& isGoal);

/// Opens walls until the player can reach each of these cells, or as many as can be.
void connectToPlayer(Maze& maze, const std::vector<Cell>& cells, SignalSet pulsed);

/// A dot on all bare floor that the player can reach; without a start, on all of it.
Level withDotsFilled(Level level);
/// Energizers stay.
Level withDotsCleared(Level level);

/// The least width and height that hold a house, the corridor round it and the outer wall.
inline constexpr Cell leastMazeForHouse{11, 9};
bool hasRoomForHouse(const Maze& maze);

/// The corners of the corridor round a house.
struct HousePlot {
    Cell first;
    Cell last;

    /// 0 on the corridor, 1 in the house's wall, more inside it, and negative beyond the plot.
    int depthOf(Cell cell) const {
        return std::min({cell.x - first.x, last.x - cell.x, cell.y - first.y, last.y - cell.y});
    }

    void markMiddle(Maze& maze, int y, Tile tile) const {
        maze[{(first.x + last.x) / 2, y}] = maze[{(first.x + last.x + 1) / 2, y}] = tile;
    }
};

/// The maze has room for a house.
HousePlot housePlotAt(const Maze& maze, Cell middle);

/// A house as near to `middle` as fits clear of all pieces, with a door on top and a corridor round it that the player
/// can reach. It replaces any other house, and the ghosts move in: the default four if there were none.
/// No change without room.
Level withHouseStamped(Level level, Cell middle);

} // namespace mw
