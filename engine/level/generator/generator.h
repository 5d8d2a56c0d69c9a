#pragma once

#include "engine/level/level.h"
#include "engine/level/random.h"
#include "engine/level/rules.h"

namespace mw {

inline constexpr int minGeneratedWidth = 19;
inline constexpr int minGeneratedHeight = 21;
inline constexpr int usualMazeWidth = 28;
inline constexpr int usualMazeHeight = 31;

/// Widths and heights that a generator takes.
struct SizeRange {
    Cell least;
    Cell usual;
    Cell most;
};

inline constexpr SizeRange plainSizes{
    {minGeneratedWidth, minGeneratedHeight}, {usualMazeWidth, usualMazeHeight}, {maxMazeSide, maxMazeSide}};
inline constexpr SizeRange variedSizes{{28, 27}, {36, 33}, {64, 64}};

/// A symmetric level with no problems, with a name and colors. The same seed and size give the same one everywhere.
Level generateLevel(Seed seed, int width = usualMazeWidth, int height = usualMazeHeight);

/// As many generated levels as a campaign can hold, growing from small to the usual size.
Campaign generateCampaign(Seed seed);

/// A varied level before any bot has played it: an outline, pieces, a goal and a scenery, with no problems. It takes
/// a millisecond or two. The size is within variedSizes.
Level sketchVaried(GoalKind kind, Random& random, Cell size = variedSizes.usual);

/// The level with its ghosts at this percentage of the preset's speed in every round. A score to reach, a time to
/// survive and the fright of a hunt or an escape follow.
Level withGhostPace(Level level, int percent);

/// As many sketches as a campaign can hold, for Endless. They get harder as they go, but are not proven.
Campaign generateVariedCampaign(Seed seed);

} // namespace mw
