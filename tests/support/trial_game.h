#pragma once

#include "engine/sim/step.h"
#include "engine/sim/view.h"
#include "tests/support/level_builders.h"

#include <stdexcept>

namespace mw::test {

inline std::shared_ptr<const Board> playableBoard(const Level& level) {
    const auto board = Board::from(level);
    if (!board)
        throw std::invalid_argument("The test's level has problems: " + problemKeys(board.error()).toStdString());
    return *board;
}

/// A game without its countdown, for a test to steer and look into.
class TrialGame {
public:
    explicit TrialGame(const Level& level, TableRound round = 1, Seed seed = 1)
        : stage(playableBoard(level), round), state(newGame(stage, seed, Countdown::Skip)) {}

    void run(Ticks ticks, Direction held = Direction::None) {
        for (; ticks > 0; --ticks)
            if (const Events events = step(stage, state, {held, invulnerable}); events.any())
                m_history.push_back(events);
    }

    /// The ticks it took for `done` to hold; -1 if two minutes were not enough.
    template <typename Done>
    Ticks ticksUntil(Done done, Direction held = Direction::None) {
        for (Ticks ticks = 0; ticks < 120 * ticksPerSecond; ++ticks) {
            if (done())
                return ticks;
            run(1, held);
        }
        return -1;
    }

    /// Runs until the event next happens.
    bool reach(Event event, Direction held = Direction::None) {
        const int before = count(event);
        return ticksUntil([&] { return count(event) > before; }, held) >= 0;
    }

    bool reach(Phase phase) {
        return ticksUntil([&] { return state.phase == phase; }) >= 0;
    }

    bool reach(int index, GhostStatus status) {
        return ticksUntil([&] { return ghost(index).status == status; }) >= 0;
    }

    /// Runs until a ghost enters another tile, and gives that tile.
    Cell nextCellOf(int index) {
        const Cell from = cellOf(ghost(index));
        ticksUntil([&] { return cellOf(ghost(index)) != from; });
        return cellOf(ghost(index));
    }

    int count(Event event) const {
        return static_cast<int>(std::ranges::count_if(m_history, [&](Events events) { return events.has(event); }));
    }

    /// Stands an actor on a tile's center.
    void put(Actor& actor, Cell cell, Direction facing) const { actor = {board().maze().indexOf(cell), 0, facing}; }

    const Board& board() const { return *stage.board; }
    Cell cellOf(const Actor& actor) const { return board().square(actor.tile).cell; }
    Ghost& ghost(int index = 0) { return state.ghosts()[index]; }
    GhostMode mode(int index = 0) const { return ghostMode(stage, state, index); }
    Cell target(int index = 0) const { return ghostTarget(stage, state, index).value(); }
    Position playerAt() const { return positionOf(board(), state.player()); }
    Position ghostAt(int index = 0) const { return positionOf(board(), state.ghosts()[index]); }

    Stage stage;
    GameState state;
    bool invulnerable = false;

private:
    std::vector<Events> m_history;
};

/// Two corridors that never meet: the player's on row 1, and below it one where a hunter heads right from (1, 3).
inline Level twoLanes(const std::string& playerLane, char ghostFloor = ' ') {
    constexpr std::size_t length = 120;
    const std::string wall(length + 2, '#');
    return levelFromRows({wall, '#' + playerLane + std::string(length + 1 - playerLane.size(), '#'), wall,
                          '#' + std::string(length, ghostFloor) + '#', wall},
                         {ghostOn({1, 3}, Direction::Right)});
}

/// One walled corridor on row 1, from x = 1.
inline Level oneLane(const std::string& lane, GhostList ghosts = {}) {
    const std::string wall(lane.size() + 2, '#');
    return levelFromRows({wall, '#' + lane + '#', wall}, std::move(ghosts));
}

} // namespace mw::test
