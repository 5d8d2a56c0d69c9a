#pragma once

#include "app/play/input/seats.h"
#include "app/shell/arcade.h"
#include "app/shell/screens/level_choice.h"

namespace mw {

/// All that people settle before they play Together or Versus.
struct SeatPlan {
    bool isVersus = false;
    /// It has no path until one is chosen.
    LevelChoice maze{};
    Score goal = 5000;
    Seating seating{};
};

/// Where people take their seats or give them to bots, and choose what to play. The game opens in its place.
Screen* joinScreen(const Arcade& arcade, const SeatPlan& plan);
/// For a kept run, whose seats and bots are settled. It closes once everyone is seated.
Screen* rejoinScreen(const Arcade& arcade, const RunSpec& kept);

} // namespace mw
