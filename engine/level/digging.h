#pragma once

#include "engine/level/flood.h"

#include <functional>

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

} // namespace mw
