#include "engine/run/race.h"

#include "engine/sim/round_result.h"

#include <algorithm>
#include <utility>

namespace mw {

Race::Race(Rival who, Stage stage, GameState start, std::vector<Direction> moves)
    : m_who(who), m_stage(std::move(stage)), m_moves(std::move(moves)), m_state(std::move(start)), m_previous(m_state),
      m_timeAtDotsLeft(m_state.dots.left() + 1), m_playersDotsLeft(m_state.dots.left()) {
    GameState ahead = m_state;
    Ticks time = 0;
    int left = ahead.dots.left();
    for (const Direction move : m_moves) {
        time += Ticks{isOnTheClock(ahead)};
        step(m_stage, ahead, {move});
        while (left > ahead.dots.left())
            m_timeAtDotsLeft[--left] = time;
    }
    m_timeAtDotsLeft.front() = time;
}

Race Race::againstBest(const Stage& stage, RecordedClear clear) {
    GameState start = startOf(stage, clear);
    return {Rival::Best, stage.under(clear.rules), std::move(start), std::move(clear.moves)};
}

std::optional<Race> Race::againstAuthor(const Stage& stage) {
    std::optional<Proof> proof = savedProof(stage.board->level());
    if (!proof || proof->round != stage.tableRound || !replaysToAClear(stage, *proof))
        return std::nullopt;
    return Race(Rival::Author, stage.under(proof->rules), newGame(stage, proof->seed, Countdown::Skip),
                std::move(proof->moves));
}

void Race::advanceTo(Ticks time, int dotsLeft) {
    while (m_time < time && !isFinished()) {
        m_previous = m_state;
        m_time += Ticks{isOnTheClock(m_state)};
        step(m_stage, m_state, {m_moves[m_next++]});
    }
    if (!m_joinedAt)
        m_joinedAt = m_time;
    if (std::exchange(m_playersDotsLeft, dotsLeft) != dotsLeft)
        m_gap = time - m_timeAtDotsLeft[dotsLeft];
    // A player who eats nothing falls behind too, once the rival has taken the next dot.
    else if (dotsLeft > 0)
        m_gap = std::max(m_gap, time - m_timeAtDotsLeft[dotsLeft - 1]);
}

} // namespace mw
