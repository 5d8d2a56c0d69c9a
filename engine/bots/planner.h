#pragma once

#include "engine/bots/habits.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// What a bot decides from.
struct Outlook {
    const Stage& stage;
    const GameState& state;
    /// As the bot has taken them in, which is later than they were there.
    std::span<const Ghost> ghosts;
    Habits habits;
};

/// Picks the way on from the player's tile: towards something to eat, along tiles that the player reaches before any
/// ghost can. It keeps only scratch space between calls.
class Planner {
public:
    Direction choose(const Outlook& outlook, Random& random);

private:
    /// Marks from earlier searches are stale, which saves clearing the whole maze.
    struct Mark {
        std::uint32_t visit = 0;
        std::uint32_t plan = 0;
        /// When the first ghost can be here.
        Ticks danger = 0;
        bool holdsPrey = false;
    };
    struct Step {
        TileIndex tile;
        Direction facing;
        Ticks arrival;
    };
    /// What lies down one exit.
    struct Prospect {
        int room = 0;
        int appeal = 0;
        bool escapes = false;
    };

    Mark& markOf(TileIndex tile);
    bool visitOnce(TileIndex tile);
    void markDanger(const Outlook& outlook, const Ghost& ghost, Speed speed);
    void markGhosts(const Outlook& outlook);
    Prospect explore(const Outlook& outlook, Direction exit);
    Direction towardsNearestDot(const Board& board, const GameState& state);

    std::vector<Mark> m_marks;
    /// No search visits a tile twice, so this never grows during one.
    std::vector<Step> m_queue;
    std::uint32_t m_plan = 0;
    std::uint32_t m_visit = 0;
};

} // namespace mw
