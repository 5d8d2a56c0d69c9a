#pragma once

#include "engine/bots/autopilot.h"
#include "engine/sim/step.h"

namespace mw {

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
