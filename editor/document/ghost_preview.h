#pragma once

#include "engine/sim/forecast.h"

namespace mw {

/// How the ghosts of a level will behave, as far as that can be told while it is being drawn.
struct GhostPreview {
    /// Holds only the ghosts that can start. None if the maze has no corridor.
    std::optional<Stage> stage;
    /// One for each of the stage's ghosts.
    std::vector<GhostPath> routes;

    /// Each ghost's chase target from its start, were the player on this tile.
    std::vector<Aim> aimsAt(Cell player, Direction facing) const;
};

/// The level may have errors. On a large maze this takes longer than a frame.
GhostPreview previewGhosts(const Level& level);

} // namespace mw
