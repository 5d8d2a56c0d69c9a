#include "engine/bots/autopilot.h"

#include <algorithm>

namespace mw {

void Autopilot::restart(Seed seed, Habits habits) {
    m_habits = habits;
    m_random = Random(seed);
    m_memory.clear();
    m_plannedOn = -1;
}

std::span<const Ghost> Autopilot::ghostsAsSeen(const GameState& state) {
    const std::span<const Ghost> now = state.ghosts();
    if (m_habits.reaction == 0 || now.empty())
        return now;
    if (m_memory.empty()) {
        for (Ticks age = 0; age <= m_habits.reaction; ++age)
            m_memory.insert(m_memory.end(), now.begin(), now.end());
        m_oldest = 0;
    }
    std::ranges::copy(now, &m_memory[m_oldest]);
    m_oldest += now.size();
    if (m_oldest == m_memory.size())
        m_oldest = 0;
    return {&m_memory[m_oldest], now.size()};
}

Direction Autopilot::steer(const Stage& stage, const GameState& state) {
    if (state.phase != Phase::Play) {
        m_memory.clear();
        m_plannedOn = -1;
        return Direction::None;
    }
    constexpr Ticks planLife = 10;
    const std::span<const Ghost> ghosts = ghostsAsSeen(state);
    const TileIndex departure = departureOf(*stage.board, state.player);
    if (departure != m_plannedOn || ++m_planAge >= planLife) {
        const Situation situation{stage, state, ghosts, m_habits};
        const bool slips = m_random.below(thousandths) < m_habits.slips;
        m_held = slips ? m_planner.slip(situation, m_random) : m_planner.choose(situation, m_random);
        m_plannedOn = departure;
        m_planAge = 0;
    }
    // Turning round has to wait for the jump, or there would be none.
    return departure != state.player.tile && m_held == opposite(state.player.facing) ? state.player.facing : m_held;
}

} // namespace mw
