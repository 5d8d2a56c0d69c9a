#pragma once

#include "engine/sim/board.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// The open exits other than straight back; in a dead end, back. Empty on a tile with no way out.
inline Exits onwardExits(const Square& square, Direction arrivedFacing, SignalSet on) {
    const Exits open = square.ghostExitsWith(on);
    const Exits onward = open.without(opposite(arrivedFacing));
    return onward.empty() ? open : onward;
}

/// onwardExits() for a scattering or chasing ghost, which heeds no-up marks.
inline Exits huntingExits(const Square& square, Direction arrivedFacing, SignalSet on) {
    const Exits onward = onwardExits(square, arrivedFacing, on);
    return square.noUp && !onward.isSingle() ? onward.without(Direction::Up) : onward;
}

/// One of the exits, each as likely as the others.
Direction anyExit(Exits exits, Random& random);

/// The way down a distance field, for eyes and for ghosts that leave the house.
Direction downhill(const Board& board, const DistanceField& field, TileIndex tile);

/// The ghosts that changed tile in a tick.
struct GhostMoves {
    unsigned moved = 0;
    /// False only if no ghost was or is on the first player's tile, which spares most ticks the search for meetings.
    bool mayMeetFirst = false;
    /// The tile that each of those left. The rest are not set.
    std::array<TileIndex, maxGhosts> from;
};

/// Moves every ghost by one tick.
void moveGhosts(const Stage& stage, GameState& state, GhostMoves& moves);
/// Those that share a tile with a player who was on `wasOn` before this tick, or have swapped tiles with them.
GhostMask ghostsMeeting(const Rules& rules, const GameState& state, const GhostMoves& moves, const Player& player,
                        TileIndex wasOn);

/// What a ghost does at a center: eyes may be home, and a leaving ghost outside. Direction::None if it stays there.
Direction exitFromCenter(const Stage& stage, GameState& state, int index);

enum class ReversalCause : std::uint8_t { Wave, Energizer };

/// A reversal that an arrow forbids is skipped. A change of wave means nothing to a patrol or a steered ghost.
void reverseRoamingGhosts(const Stage& stage, GameState& state, ReversalCause cause);

/// Starts a ghost down a distance field from wherever it is, turning it round if the tile behind it is the better.
void sendDown(const Board& board, const DistanceField& field, Ghost& ghost, GhostStatus status);

/// The first wave from `index` on that has any length.
WaveClock waveFrom(const Stage& stage, int index);

/// Runs the fright clock or, when there is no fright, the wave clock.
void advanceClocks(const Stage& stage, GameState& state);

void startFright(const Stage& stage, GameState& state);

/// For a new life or round, once the ghosts are on their starts.
void resetHouse(GameState& state, bool afterDeath);

void countDotInHouse(GameState& state);

/// Lets the first waiting ghost out when its time has come. Only while one waits.
void releaseGhosts(const Stage& stage, GameState& state);

/// Of `exits`, the one that starts the shortest walk to the target that a hunting ghost may take. A target that it
/// cannot walk to is replaced by the nearest tile that it can, the first in reading order.
/// `barred`, unless it is empty, has for each tile the exits that the walk may not take.
Direction shortestPathExit(const Board& board, TileIndex from, Exits exits, Cell target, SignalSet on,
                           std::span<const Exits> barred = {});

/// Searches share scratch space, one for each thread. This makes it large enough, so that no tick has to.
void reserveSearchBuffers(const Board& board);

} // namespace mw
