#pragma once

#include "app/shell/screens/screen.h"
#include "app/shell/store/profile.h"

namespace mw {

/// The profile's bindings as a grid of buttons. Press one, then the key or gamepad button that it should hold.
QWidget* makeKeyGrid(Screen& screen, Profile& profile);

} // namespace mw
