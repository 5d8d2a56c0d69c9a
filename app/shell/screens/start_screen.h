#pragma once

#include "app/shell/arcade.h"

class QLabel;

// The screens before a run of generated mazes, each beside a picture of its first. They start the run themselves.
namespace mw {

class OptionRow;
class Screen;

Screen* dailyScreen(const Arcade& arcade);
Screen* endlessScreen(const Arcade& arcade);

/// Shows and changes the profile's difficulty, and explains it in `help`, if any. The profile must outlive it.
OptionRow* makeDifficultyRow(Profile& profile, QLabel* help = nullptr);

} // namespace mw
