#pragma once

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

/// The exit that a scattering or chasing ghost takes, of several.
Direction exitTowards(const Stage& stage, TileIndex tile, Exits exits, Cell target, SignalSet on);

/// The exit that a frightened ghost takes, of several.
Direction frightenedExit(const Stage& stage, GameState& state, TileIndex tile, Exits exits);

/// The way down a distance field, for eyes and for ghosts that leave the house.
Direction downhill(const Board& board, const DistanceField& field, TileIndex tile);

} // namespace mw
