#include "engine/sim/versus.h"

#include "engine/level/placement.h"
#include "engine/sim/player.h"

#include <algorithm>

namespace mw {

namespace {

/// A catch takes one part in this many of the player's points.
constexpr int catchShare = 4;

void takeCatch(const GameState& state, Versus& versus) {
    versus.catcher = -1;
    versus.taken = 0;
    // Of several at once, the next in turn after the player.
    for (int ahead = 1; ahead < versus.seatCount && versus.catcher < 0; ++ahead) {
        const int seat = (versus.playerSeat + ahead) % versus.seatCount;
        if (const int ghost = versus.seats[seat].ghost; ghost >= 0 && (state.ghostsMet >> ghost & 1U) != 0)
            versus.catcher = seat;
    }
    if (versus.catcher < 0)
        return;
    versus.taken = versus.seats[versus.playerSeat].score / catchShare;
    versus.seats[versus.playerSeat].score -= versus.taken;
    versus.seats[versus.catcher].score += versus.taken;
}

/// Hands out a tick's points, and ends the match if they reach the goal.
void settleVersusTick(GameState& state, Score points, Events& events) {
    Versus& versus = state.versus;
    const auto hasWon = [&](int seat) { return seat >= 0 && versus.seats[seat].score >= versus.goal; };
    versus.seats[versus.playerSeat].score += points;
    if (hasWon(versus.playerSeat)) {
        versus.winner = versus.playerSeat;
    } else if (events.has(Event::Caught)) {
        takeCatch(state, versus);
        if (hasWon(versus.catcher))
            versus.winner = versus.catcher;
    }
    if (versus.winner < 0)
        return;
    state.phase = Phase::GameOver;
    state.phaseLeft = 0;
    events.add(Event::GameOver);
}

/// After a death: the catcher becomes the player, or else the next seat does.
void passPlayerOn(Versus& versus) {
    const int next = versus.catcher >= 0 ? versus.catcher : (versus.playerSeat + 1) % versus.seatCount;
    std::swap(versus.seats[versus.playerSeat].ghost, versus.seats[next].ghost);
    versus.playerSeat = next;
}

} // namespace

Level withGhostsForVersus(Level level, int seats) {
    const Maze& maze = level.maze;
    const DistanceField steps = distancesFrom(maze, cellsOf(maze, Tile::Start), Walker::Player);
    std::vector<Cell> far = maze.cellsWhere(
        [&](Cell cell) { return steps[cell] != unreachable && steps[cell] > 0 && !isPiece(maze[cell]); });
    std::ranges::sort(far, {}, [&](Cell cell) { return std::pair(-steps[cell], maze.indexOf(cell)); });
    const bool hasHouse = countOf(maze, Tile::House) > 0;
    for (std::size_t count = ghostSpecs(level).size(); static_cast<int>(count) < seats - 1 && !far.empty(); ++count)
        ownGhosts(level).push_back(
            {.personality = static_cast<Personality>(count),
             .start = hasHouse ? std::nullopt : std::optional(Spot::at(far[count % far.size()]))});
    return level;
}

void startVersus(GameState& state, const VersusSetup& setup) {
    state.versus = {.seatCount = std::clamp(setup.seats, 2, maxSeats), .goal = setup.goal};
    state.extraLifeGiven = true;
    for (int seat = 1; seat < state.versus.seatCount; ++seat)
        state.versus.seats[seat].ghost = seat - 1;
}

[[gnu::noinline]] Events stepVersus(const Stage& stage, GameState& state, Input input) {
    Versus& versus = state.versus;
    const bool isLive = state.phase == Phase::Play;
    for (int index = 0; index < versus.seatCount; ++index) {
        Seat& seat = versus.seats[index];
        bufferTurn(stage.rules, seat, input.seats[index]);
        if (seat.ghost >= 0) {
            state.ghostSlots[seat.ghost].isSteered = true;
            state.ghostSlots[seat.ghost].wanted = seat.wanted;
        }
    }
    input.held = input.seats[versus.playerSeat];
    // A person does not wait for dots.
    if (state.house.nextOut >= 0 && versus.seatOf(state.house.nextOut))
        state.house.idle = stage.tuning.releaseIdle;
    // A death costs the player's role, and no life.
    if (state.phase == Phase::Dying && state.phaseLeft == 1) {
        passPlayerOn(versus);
        ++state.lives;
    }

    const Score before = state.score;
    Events events = stepPlayers(stage, state, input);
    for (Seat& seat : versus.seats)
        if (seat.ghost >= 0 && isLive)
            seat.wanted = state.ghostSlots[seat.ghost].wanted;
    if (versus.winner < 0)
        settleVersusTick(state, state.score - before, events);
    return events;
}

} // namespace mw
