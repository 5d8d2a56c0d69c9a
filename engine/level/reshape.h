#pragma once

#include "engine/level/level.h"

// Changes to a maze's size. Ghosts, corners, stops and marks move along with their tiles. A mark or a stop that is cut
// off goes, as does a patrol left with one stop. A ghost that is cut off loses its start, which puts it in the house.
namespace mw {

enum class MazeLine : std::uint8_t { Row, Column };

/// What stays in place along one axis: the top or left, the middle, or the bottom or right.
enum class Anchor : std::uint8_t { First, Middle, Last };

struct Resize {
    int width = 1;
    int height = 1;
    Anchor across = Anchor::First;
    Anchor down = Anchor::First;
};

/// New ground is wall, through which tunnels run on to the new edge.
Level resized(Level level, const Resize& resize);

/// A new line before the one that `at` is in. The corridors that cross it stay whole. No change at the largest size.
Level withLineInserted(Level level, MazeLine line, Cell at);
/// No change if it is the only one.
Level withLineDeleted(Level level, MazeLine line, Cell at);

} // namespace mw
