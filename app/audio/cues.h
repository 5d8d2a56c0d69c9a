#pragma once

#include "app/audio/sounds.h"
#include "engine/sim/events.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <optional>

namespace mw {

/// The sounds that start in the tick from `previous` to `state`.
std::vector<Sound> effectsFor(const Stage& stage, const GameState& previous, const GameState& state, Events events);

/// Eyes, else fright, else the siren, which rises as the dots go. None outside play.
std::optional<Backdrop> backdropFor(const Stage& stage, const GameState& state);

} // namespace mw
