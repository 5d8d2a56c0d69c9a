#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// Picks the way on from the player's tile: towards something to eat, along tiles that the player reaches before any
/// ghost can. It keeps only scratch space between calls.
class Planner {
public:
    Direction choose(const Stage& stage, const GameState& state, Random& random);

private:
    struct Mark {
        /// Marks from earlier searches are stale, which saves clearing the whole maze.
        std::uint32_t search = 0;
        Ticks ticks = 0;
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

    void markDanger(const Stage& stage, const GameState& state);
    Prospect explore(const Stage& stage, const GameState& state, Direction exit);
    Direction towardsNearestDot(const Board& board, const GameState& state);
    Ticks dangerAt(TileIndex tile) const;
    bool visitOnce(TileIndex tile);

    std::vector<Mark> m_danger;
    std::vector<std::uint32_t> m_visited;
    std::vector<Step> m_queue;
    std::uint32_t m_dangerSearch = 0;
    std::uint32_t m_search = 0;
};

} // namespace mw
