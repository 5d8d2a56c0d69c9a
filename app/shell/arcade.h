#pragma once

#include "engine/sim/game.h"

namespace mw {

class Controls;
class GameLoop;
class GameSound;
class Profile;
class ScreenStack;

/// What the screens work with. None of it knows any one screen.
struct Arcade {
    Profile& profile;
    GameLoop& loop;
    Controls& controls;
    GameSound& sound;
    ScreenStack& screens;
    std::shared_ptr<const Course> builtIn;
};

} // namespace mw
