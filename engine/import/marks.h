#pragma once

#include "engine/import/draft.h"

// Settles where the player, the fruit and the ghosts of a draft go.
namespace mw {

/// A tile in the player's part of the maze: the start, or else a dot of the part with most. Throws FileError if there
/// are no dots.
Cell outdoorTile(const Draft& draft);

void settlePlayer(Draft& draft, Cell outdoors);
/// After the player.
void settleFruit(Draft& draft);
/// After the player. Unset where the default ghosts will do.
std::optional<std::vector<GhostSpec>> settleGhosts(Draft& draft);

} // namespace mw
