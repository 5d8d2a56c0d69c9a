#include "app/play/race.h"

#include <limits>
#include <utility>

namespace mw {

Race::Race(Rival who, Stage stage, GameState start, std::vector<Direction> moves)
    : m_who(who), m_stage(std::move(stage)), m_moves(std::move(moves)), m_state(std::move(start)), m_previous(m_state) {
}

void Race::advanceTo(Ticks time) {
    while (m_time < time && !isFinished()) {
        m_previous = m_state;
        m_time += Ticks{m_state.phase == Phase::Play || m_state.phase == Phase::GhostEaten};
        step(m_stage, m_state, {m_moves[m_next++]});
    }
    if (!m_joinedAt)
        m_joinedAt = m_time;
}

Ticks Race::finishTime() const {
    Race rest = *this;
    rest.advanceTo(std::numeric_limits<Ticks>::max());
    return rest.m_time;
}

} // namespace mw
