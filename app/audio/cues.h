#pragma once

#include "app/audio/music.h"
#include "app/audio/sounds.h"
#include "engine/sim/events.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// The sounds that start in the tick from `previous` to `state`.
std::vector<Sound> effectsFor(const Stage& stage, const GameState& previous, const GameState& state, Events events);

/// effectsFor(), tick after tick, with one near miss to an escape.
class EffectCues {
public:
    std::vector<Sound> follow(const Stage& stage, const GameState& previous, const GameState& state, Events events);

private:
    Ticks m_nearMissCooldown = 0;
};

/// A tune for fright or the ghosts' wave, and more for eyes and the last dots. Nothing outside play.
Layers musicFor(const Stage& stage, const GameState& state);

} // namespace mw
