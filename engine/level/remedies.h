#pragma once

#include "engine/level/checks.h"
#include "engine/level/fixes.h"

// The parts of fixesFor(). Each proposes; fixesFor() keeps what works, and the soundest of those with one label.
namespace mw {

using Fixes = std::vector<Fix>;

Level withTiles(Level level, const std::vector<Cell>& cells, Tile tile);

inline bool isPlainCorridor(Tile tile) {
    return tile == Tile::Floor || tile == Tile::Dot;
}

inline std::vector<Cell> cellsReached(const DistanceField& field) {
    return field.cellsWhere([&](Cell cell) { return field[cell] != unreachable; });
}

/// With `value` in every round in play in which the column is 0.
Level withZerosRaised(Level level, Column column, int value);
/// Where a new piece does least harm: plain corridor that the player can reach and leave, and that no ghost starts on.
std::vector<Cell> freeTiles(const Survey& survey);
/// The free tile nearest to `wanted` that is not right by `avoided`.
std::optional<Cell> freeTileNear(const Survey& survey, Cell wanted, Cell avoided);

Fixes fixGoal(const Survey& survey, const Problem& problem);
Fixes fixUnusedExit(const Level& level, const Problem& problem);
Fixes fixSealedRegion(const Survey& survey, const Problem& problem);
Fixes fixNoStart(const Survey& survey);
Fixes fixManyStarts(const Survey& survey);
Fixes fixSealedHouse(const Survey& survey, const Problem& problem);
Fixes fixOpenHouse(const Survey& survey, const Problem& problem);
Fixes fixTunnel(const Survey& survey, const Problem& problem);
Fixes fixDeadEnd(const Survey& survey, const Problem& problem);
Fixes fixOpenArea(const Survey& survey, const Problem& problem);
Fixes fixGhost(const Survey& survey, const Problem& problem);
Fixes fixAim(const Level& level, const KeyPath& key);
/// `key` is that of a whole patrol, or of one stop.
Fixes fixPatrol(const Survey& survey, const KeyPath& key);
Fixes fixNoGhosts(const Survey& survey);
Fixes fixRange(const Level& level, const KeyPath& key);
Fixes fixRelease(const Level& level, const KeyPath& key);
Fixes fixElroy(const Level& level);
Fixes fixCannotWin(const Survey& survey, const Problem& problem);

/// For tiles out of reach, the changes to the gate or arrow that is in the way.
Fixes fixObstacle(const Survey& survey, const Problem& problem, Cell obstacle);
Fixes fixPortal(const Survey& survey, const Problem& problem);
Fixes fixMissingKey(const Survey& survey, const Problem& problem);
Fixes fixMissingLock(const Survey& survey, const Problem& problem);
Fixes fixMixedSignal(const Level& level, const Problem& problem);
Fixes fixTrap(const Survey& survey, const Problem& problem);

} // namespace mw
