#pragma once

#include "engine/level/transform.h"

// Changes to a maze's size. Whatever belongs to a place moves with it: see transform.h.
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

/// New ground is wall, through which tunnels run on to the new edge. If only walls come and go, the level plays as
/// before.
Transformed resized(const Level& level, const Resize& resize);

/// A new line before the one that `at` is in. The corridors that cross it stay whole. No change at the largest size.
Transformed withLineInserted(const Level& level, MazeLine line, Cell at);
/// No change if it is the only one.
Transformed withLineDeleted(const Level& level, MazeLine line, Cell at);

} // namespace mw
