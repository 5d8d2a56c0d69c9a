#pragma once

#include "engine/level/level.h"
#include "engine/level/random.h"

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

} // namespace mw
