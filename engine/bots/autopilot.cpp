#include "engine/bots/autopilot.h"

namespace mw {

Direction Autopilot::steer(const Stage& stage, const GameState& state) {
    if (state.phase != Phase::Play) {
        m_plannedOn = -1;
        return Direction::None;
    }
    constexpr Ticks planLife = 8;
    if (state.player.tile != m_plannedOn || ++m_planAge >= planLife) {
        m_held = m_planner.choose(stage, state, m_random);
        m_plannedOn = state.player.tile;
        m_planAge = 0;
    }
    return m_held;
}

} // namespace mw
