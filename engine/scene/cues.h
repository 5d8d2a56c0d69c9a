#pragma once

#include "engine/scene/sound/music.h"
#include "engine/scene/sound/sounds.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"
#include "engine/sim/step.h"

namespace mw {

/// The sounds that start in the tick from `previous` to `state`.
std::vector<Sound> effectsFor(const Stage& stage, const GameState& previous, const GameState& state, Events events);

/// A tune for fright or the ghosts' wave, and more for eyes and the last dots. Nothing outside play.
Layers musicFor(const Stage& stage, const GameState& state);

} // namespace mw
