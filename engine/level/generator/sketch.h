#pragma once

#include "engine/level/generator/generator.h"
#include "engine/level/goal.h"

namespace mw {

/// A varied level before any bot has played it: an outline, pieces, a goal and a scenery, with no problems. It takes
/// a millisecond or two. The size is within variedSizes.
Level sketchVaried(GoalKind kind, Random& random, Cell size = variedSizes.usual);

/// The level with its ghosts at this percentage of the preset's speed in every round. A score to reach, a time to
/// survive and the fright of a hunt or an escape follow.
Level withGhostPace(Level level, int percent);

/// As many sketches as a campaign can hold, for Endless. They get harder as they go, but are not proven.
Campaign generateVariedCampaign(Seed seed);

} // namespace mw
