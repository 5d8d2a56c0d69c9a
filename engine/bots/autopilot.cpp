#include "engine/bots/autopilot.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/targets.h"

#include <algorithm>
#include <utility>

namespace mw {

void Autopilot::restart(Seed seed, Habits habits) {
    m_habits = habits;
    m_random = Random(seed);
    m_planner.forgetRoute();
    m_memory.clear();
    m_plannedOn = -1;
    m_hasDied = false;
}

void Autopilot::remember(std::span<const Ghost> ghosts) {
    if (m_memory.empty()) [[unlikely]] {
        if (m_habits.reaction == 0 || ghosts.empty())
            return;
        m_memory.resize(ghosts.size() * (m_habits.reaction + 1));
        for (std::size_t place = 0; place < m_memory.size(); ++place)
            m_memory[place] = ghosts[place % ghosts.size()];
        m_oldest = 0;
    }
    // Not ranges::copy, which goes field by field in GCC 12.
    const Ghost* next = std::copy_n(ghosts.data(), ghosts.size(), &m_memory[m_oldest]);
    m_oldest = next == std::to_address(m_memory.end()) ? 0 : m_oldest + ghosts.size();
}

[[gnu::noinline]] void Autopilot::plan(const Stage& stage, const GameState& state, const Player& player) {
    const std::span<const Ghost> now = state.ghosts();
    std::span<const Ghost> seen = m_memory.empty() ? now : std::span(m_memory).subspan(m_oldest, now.size());
    if (stage.rules.light > 0) {
        m_inLight.assign(seen.begin(), seen.end());
        for (Ghost& ghost : m_inLight)
            if (!isInLight(stage, state, stage.board->square(ghost.tile).cell))
                ghost = {Actor(), GhostStatus::Gone};
        seen = m_inLight;
    }
    const Situation situation{stage, state, seen, m_habits, player};
    // Guards and pulses do the same in every life, so a bot that seldom slips would die the same way each time.
    constexpr int slipsAfterDeath = 250;
    const bool triesAnotherWay = m_hasDied && stage.board->usesFormat3() && state.lifeTicks < 2 * ticksPerSecond;
    const bool slips = m_random.below(thousandths) < std::max(m_habits.slips, triesAnotherWay ? slipsAfterDeath : 0);
    m_held = slips ? m_planner.slip(situation, m_random) : m_planner.choose(situation, m_random);
}

/// It picks its way at the next center once, as it comes up to it.
[[gnu::noinline]] Direction Autopilot::steerGhost(const Stage& stage, const GameState& state, const Ghost& ghost) {
    const Board& board = *stage.board;
    const TileIndex next = ghost.along > 0 ? board.after(ghost.tile, ghost.facing) : departureOf(board, ghost);
    if (ghost.status != GhostStatus::Roaming || (std::exchange(m_plannedOn, next) == next && ghost.along != 0))
        return m_held;
    const Exits exits = huntingExits(board.square(next), ghost.facing, state.signalsOn);
    const Cell player = board.square(state.player().tile).cell;
    const auto distanceAfter = [&](Direction way) {
        return distanceSquared(board.square(next).cell + offset(way), player);
    };
    m_held = exits.first();
    if (exits.count() < 2)
        return m_held;
    // A ghost has few choices to make, so it slips at more of them than a player would.
    if (m_random.below(thousandths) < 2 * m_habits.slips)
        return m_held = anyExit(exits, m_random);
    if (!ghost.frightened)
        return m_held = shortestPathExit(board, next, exits, player, state.signalsOn);
    for (const Direction way : exits)
        m_held = distanceAfter(way) > distanceAfter(m_held) ? way : m_held;
    return m_held;
}

Direction Autopilot::steer(const Stage& stage, const GameState& state, int seat) {
    const Player& player = state.playerSlots[state.playerCount > 1 ? seat : 0];
    if (state.phase != Phase::Play || player.isDown()) {
        m_memory.clear();
        m_plannedOn = -1;
        m_hasDied = state.phase == Phase::Dying || (m_hasDied && state.phase != Phase::Cleared);
        return Direction::None;
    }
    if (const int ghost = state.versus.seats[seat].ghost; ghost >= 0) [[unlikely]]
        return steerGhost(stage, state, state.ghostSlots[ghost]);
    constexpr Ticks planLife = 10;
    remember(state.ghosts());
    const TileIndex departure = departureOf(*stage.board, player);
    if (departure != m_plannedOn || ++m_planAge >= planLife) {
        plan(stage, state, player);
        m_plannedOn = departure;
        m_planAge = 0;
    }
    // Turning round has to wait for the jump, or there would be none.
    return departure != player.tile && m_held == opposite(player.facing) ? player.facing : m_held;
}

} // namespace mw
