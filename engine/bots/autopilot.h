#pragma once

#include "engine/bots/planner.h"
#include "engine/sim/step.h"

namespace mw {

/// Plays from what a person could see of the game. It never reads the game's random generator.
class Autopilot {
public:
    explicit Autopilot(Seed seed, Habits habits = {}) : m_habits(habits), m_random(seed) {}

    /// Makes it a new bot, but keeps the planner's space, which is as large as the maze.
    void restart(Seed seed, Habits habits);

    /// The direction for a seat to hold in the next tick, as a player or in Versus as a ghost. Call it once a tick.
    Direction steer(const Stage& stage, const GameState& state, int seat = 0);
    std::int64_t tilesSearched() const { return m_planner.tilesSearched(); }

private:
    void remember(std::span<const Ghost> ghosts);
    void plan(const Stage& stage, const GameState& state, const Player& player);
    Direction steerGhost(const Stage& stage, const GameState& state, const Ghost& ghost);

    Habits m_habits;
    Random m_random;
    Planner m_planner;
    /// A ring of the ghosts in each of the last ticks. Empty after a pause, in which a person would catch up.
    std::vector<Ghost> m_memory;
    std::size_t m_oldest = 0;
    std::vector<Ghost> m_inLight;
    TileIndex m_plannedOn = -1;
    bool m_hasDied = false;
    Ticks m_planAge = 0;
    Direction m_held = Direction::None;
};

/// By seat, the strength of the bot that has it. None where a person sits.
using BotSeats = std::array<std::optional<Skill>, maxSeats>;

/// The bots of a game with seats.
class SeatBots {
public:
    SeatBots(const BotSeats& seats, Seed seed) {
        Random seeds(seed);
        for (int seat = 0; seat < maxSeats; ++seat)
            if (seats[seat])
                m_bots.emplace_back(seat, Autopilot(seeds.next(), habitsOf(*seats[seat])));
    }

    /// Fills in what the bots hold. Call it once a tick.
    Input steer(const Stage& stage, const GameState& state, Input input = {}) {
        for (auto& [seat, bot] : m_bots)
            input.seats[seat] = bot.steer(stage, state, seat);
        return input;
    }

private:
    std::vector<std::pair<int, Autopilot>> m_bots;
};

} // namespace mw
