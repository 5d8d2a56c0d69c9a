#pragma once

#include "app/shell/arcade.h"

namespace mw {

/// The name and the main menu, beside the game playing itself.
Screen* titleScreen(const Arcade& arcade);

} // namespace mw
