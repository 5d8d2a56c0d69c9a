#include "engine/run/records.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mw {

Medals medalsFor(const RoundResult& result, std::optional<Mark> toBeat) {
    if (!result.isCleared)
        return {};
    return {true, result.deaths == 0, toBeat && Mark::of(result, toBeat->isScore).beats(*toBeat)};
}

bool offersStar(const Level& level, TableRound tableRound) {
    const std::optional<Proof> proof = savedProof(level);
    return proof && proof->round == tableRound &&
           (!goalOf(level.rules).isJudgedByScore() || edibleCount(level.maze) > 0);
}

std::optional<Mark> markToBeat(const Level& level, TableRound tableRound) {
    const std::optional<HeldProof> held = offersStar(level, tableRound) ? heldProof(level) : std::nullopt;
    return held ? std::optional(held->mark) : std::nullopt;
}

bool isTimedRound(const Campaign& campaign, Round round) {
    const Slot slot = campaign.slotFor(round);
    return campaign.tableRoundFor(round) == firstRoundInSlot(campaign.levels[slot], slot);
}

Race::Race(Rival who, Stage stage, GameState start, std::vector<Direction> moves)
    : m_who(who), m_stage(std::move(stage)), m_moves(std::move(moves)), m_state(std::move(start)), m_previous(m_state),
      m_scoreAtStart(m_state.score), m_splits{{milestoneOf(m_state)}}, m_playersMilestone(milestoneOf(m_state)) {
    GameState ahead = m_state;
    Ticks time = 0;
    for (const Direction move : m_moves) {
        time += Ticks{isOnTheClock(ahead)};
        step(m_stage, ahead, {move});
        if (const Milestone reached = milestoneOf(ahead); reached != m_splits.back().milestone)
            m_splits.push_back({reached, time});
    }
    m_finish = Mark::of({.time = time, .score = ahead.score - m_scoreAtStart}, m_stage.rules.goal.isJudgedByScore());
    m_gap.isScore = m_finish.isScore;
}

Race::Milestone Race::milestoneOf(const GameState& state) const {
    const GoalProgress progress = progressOf(m_stage, state);
    if (progress.quest != GoalProgress::Quest::Exit || progress.left() == 0)
        return {progress, 0, SignalSet()};
    return {progress, state.player().tile, state.signalsOn & ~pulsedSignals(m_stage.board->level().rules)};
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

void Race::advanceTo(const RoundResult& played, const GameState& player) {
    while (m_time < played.time && !isFinished()) {
        m_previous = m_state;
        m_time += Ticks{isOnTheClock(m_state)};
        step(m_stage, m_state, {m_moves[m_next++]});
    }
    if (!m_joinedAt)
        m_joinedAt = m_time;
    if (m_gap.isScore)
        m_gap.value = played.score - (m_state.score - m_scoreAtStart);
    else
        compareTimes(played.time, milestoneOf(player));
}

void Race::compareTimes(Ticks time, const Milestone& reached) {
    if (std::exchange(m_playersMilestone, reached) != reached) {
        // The rival may have passed a tile several times. The pass that changes the gap least is the one meant.
        const auto split = std::ranges::min_element(m_splits, {}, [&](const Split& passed) {
            return std::pair(passed.milestone != reached, std::abs(time - passed.time - m_gap.value));
        });
        if (split->milestone == reached) {
            m_split = split - m_splits.begin();
            m_gap.value = time - split->time;
        }
    }
    // A player who gets no further falls behind once the rival has. Of one on another route, only the finish tells.
    const bool isOnRoute = m_splits[m_split].milestone == reached && m_split + 1 < m_splits.size();
    m_gap.value = std::max(m_gap.value, time - (isOnRoute ? m_splits[m_split + 1].time : m_finish.value));
}

} // namespace mw
