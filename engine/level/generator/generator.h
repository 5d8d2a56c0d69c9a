#pragma once

#include "engine/level/level.h"
#include "engine/level/message.h"
#include "engine/level/random.h"
#include "engine/level/rules.h"

#include <functional>

namespace mw {

inline constexpr int minStarterSide = 5;

/// A plain, playable level to begin from: a lattice of corridors, with a house and tunnels where there is room.
/// Sides run from minStarterSide to maxMazeSide.
Level starterLevel(int width, int height);

/// An outer wall and the player's start, with `inside` everywhere else.
Level blankLevel(int width, int height, Tile inside);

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
