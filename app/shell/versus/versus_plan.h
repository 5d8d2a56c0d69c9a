#pragma once

#include "app/play/input/seats.h"
#include "app/shell/screens/level_picker_choices.h"

namespace mw {

/// All that people settle before a Versus match.
struct VersusPlan {
    /// It has no path until one is chosen.
    LevelChoice maze;
    Score goal = 5000;
    Seating seating;
};

} // namespace mw
