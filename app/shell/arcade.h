#pragma once

#include "engine/sim/game.h"

#include <QRandomGenerator>

namespace mw {

class ArcadePage;
class Controls;
class GameLoop;
class GameSound;
class Profile;
class Screen;
class ScreenStack;

/// What the screens work with.
struct Arcade {
    /// Its signals lead to the editor and the manual.
    ArcadePage& page;
    Profile& profile;
    GameLoop& loop;
    Controls& controls;
    GameSound& sound;
    ScreenStack& screens;
    std::shared_ptr<const Course> builtIn;
};

inline Seed freshSeed() {
    return QRandomGenerator::global()->generate();
}

} // namespace mw
