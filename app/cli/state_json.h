#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <QString>

namespace mw {

/// One line. It is written by hand because positions promise a number of decimals, which QJsonDocument cannot.
QString stateJson(const Stage& stage, const GameState& state);

} // namespace mw
