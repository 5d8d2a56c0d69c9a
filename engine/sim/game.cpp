#include "engine/sim/game.h"

#include "engine/level/validate.h"
#include "engine/sim/progress.h"
#include "engine/sim/together.h"

#include <bit>

namespace mw {

Result<std::shared_ptr<const Course>, Unplayable> Course::from(Campaign campaign) {
    return checked(std::move(campaign), hasErrors);
}

Result<std::shared_ptr<const Course>, Unplayable> Course::ofRecording(Campaign campaign) {
    return checked(std::move(campaign), preventsPlay);
}

Result<std::shared_ptr<const Course>, Unplayable> Course::checked(Campaign campaign, Refusal refuses) {
    for (std::size_t index = 0; index < campaign.levels.size(); ++index)
        if (std::vector<Problem> problems = validate(campaign.levels[index]); refuses(problems))
            return Unplayable{index, std::move(problems)};
    return std::shared_ptr<const Course>(new Course(std::move(campaign)));
}

Stage Course::stageFor(Round round) const {
    const Slot index = m_campaign.slotFor(round);
    const std::lock_guard lock(m_boardsLock);
    std::shared_ptr<const Board> board = m_boards[index].lock();
    if (!board) {
        board = *Board::from(m_campaign.levels[index]);
        m_boards[index] = board;
    }
    return {std::move(board), round, m_campaign.tableRoundFor(round)};
}

std::shared_ptr<const Stage> Game::stageFor(Round round) const {
    Stage stage = forPlayers(m_setup.course->stageFor(round).under(m_setup.rules), m_setup.players);
    // Only a winner ends a match, so a round of points is over with any score.
    if (m_setup.versus)
        stage.rules.goal.points = 0;
    return std::make_shared<Stage>(std::move(stage));
}

Game::Game(const GameSetup& setup)
    : m_setup(setup), m_stage(stageFor(setup.round)),
      m_state(newGame(*m_stage, setup.seed, setup.countdown, setup.players)) {
    if (setup.versus)
        startVersus(m_state, *setup.versus);
}

Events Game::advance(Input input) {
    Events events = step(*m_stage, m_state, input);
    if (m_state.phase == Phase::Cleared && m_state.phaseLeft == 0) {
        m_stage = stageFor(m_state.round + 1);
        startRound(*m_stage, m_state);
        events.add(Event::RoundStarted);
    }
    return events;
}

void RoundResult::follow(const GameState& previous, const GameState& state, Events events) {
    if (events.has(Event::RoundStarted)) {
        *this = {.round = state.round};
        return;
    }
    round = state.round;
    time += Ticks{isOnTheClock(previous)};
    score += state.score - previous.score;
    deaths += int{events.has(Event::Caught)};
    ghostsEaten += events.has(Event::GhostEaten) ? std::popcount(state.ghostsMet) : 0;
    fruitEaten += int{events.has(Event::FruitEaten)};
    for (int seat = 0; state.playerCount > 1 && seat < state.playerCount; ++seat)
        deeds[seat] = state.playerSlots[seat].deeds;
    isCleared |= events.has(Event::Cleared);
}

} // namespace mw
