#pragma once

#include "engine/level/level.h"
#include "engine/level/message.h"
#include "engine/level/random.h"

#include <functional>

namespace mw {

struct FinishRequest {
    Level level;
    /// If it is empty, the outline that is drawn in the level becomes a whole maze.
    std::vector<Cell> selection;
    Mirror mirror;
};

/// Hands `take` one filling after another for as long as it returns true, and none after a search that failed, so that
/// it can cancel. Fillings differ from the `known` ones, join the corridors round them, and add no error or dead end.
/// If they run out, or there is nothing to fill, it returns why.
std::optional<Message> findFillings(const FinishRequest& request, Seed seed, std::vector<Maze> known,
                                    const std::function<bool(const std::optional<Level>&)>& take);

} // namespace mw
