#pragma once

#include "engine/level/level.h"

namespace mw {

/// A ghost's place in its level's list.
using GhostIndex = std::size_t;

/// The level's own list, to change. The default ghosts are written out first if it has none.
std::vector<GhostSpec>& ownGhosts(Level& level);

/// Also drops its entry from the table's release lists, so that the other ghosts keep theirs.
void removeGhost(Level& level, GhostIndex ghost);

/// The level's own list, or else the default: the four personalities if there is a house, none if there is not.
std::vector<GhostSpec> ghostSpecs(const Level& level);

/// ghostSpecs() with every corner filled in, and every start for which there is a place.
std::vector<GhostSpec> placeGhosts(const Level& level);

/// The corner itself, unless it is more than maxCornerReach outside the maze.
Cell nearestAllowedCorner(const Maze& maze, Cell corner);

/// An arrow, a portal, a lock or a shutter: a tile that cannot be crossed like floor.
constexpr bool steersWalkers(Tile tile) {
    return isPiece(tile) && !sourceOf(tile) && tile != Tile::Exit;
}

/// Whether a ghost can stand on a spot: inside the maze, on an edge or a center, not in anything solid or in a lock,
/// and not half on a tile that steers walkers.
bool canHoldGhost(const Maze& maze, Spot spot);

/// Of props, and again of signs.
inline constexpr std::size_t maxOrnaments = 256;

/// Takes the place of any other on its tile.
void putOrnament(std::vector<Ornament>& ornaments, const Ornament& ornament);

/// Without the props whose walls have become floor since `before`.
Level withoutFallenProps(Level level, const Level& before);

} // namespace mw
