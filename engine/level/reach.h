#pragma once

#include "engine/level/level.h"

namespace mw {

/// Where the player can get to from the start, and back from, judged over pairs of tile and signals.
/// Without a start nothing is reached. It keeps no reference to the maze.
class Reach {
public:
    /// The gates of `pulsed` are open whenever the player needs them, and those signals count as off.
    /// A trap is where no walk leads to a `home` tile, or to the start if none is in reach.
    explicit Reach(const Maze& maze, SignalSet pulsed = {}, Tile home = Tile::Start);
    explicit Reach(const Level& level) : Reach(level.maze, pulsedSignals(level.rules)) {}

    /// With any signals on. A portal that the player can only pass through counts.
    bool reaches(Cell cell) const { return placeAt(cell).visits != 0; }
    /// Not so on such a portal.
    bool standsOn(Cell cell) const { return placeAt(cell).stands != 0; }
    /// Whether the player can stand here, after any jump, with exactly these signals on.
    bool reaches(Cell cell, SignalSet on) const { return holds(placeAt(cell).stands, on); }
    /// Whether the player can stand here with signals on under which no walk leads home.
    bool isTrap(Cell cell) const { return placeAt(cell).traps != 0; }
    /// False for a pair that is never reached.
    bool isTrap(Cell cell, SignalSet on) const { return holds(placeAt(cell).traps, on); }
    /// With whatever signals the player comes.
    bool isAlwaysTrap(Cell cell) const { return isTrap(cell) && placeAt(cell).traps == placeAt(cell).stands; }

    /// Every signal that can come on, though perhaps not all on one walk.
    SignalSet signalsInReach() const { return m_signalsInReach; }

    /// Two dots of this maze that are each in reach, but not both on one walk. There must be a start. Where traps hold
    /// dots in hundreds of separate places, only the first are tried.
    std::optional<std::pair<Cell, Cell>> dotsThatNoWalkJoins(const Maze& maze) const;

private:
    /// One bit for each SignalSet, so that a search carries all sixteen at once.
    using SignalSets = std::uint16_t;

    /// A piece, or a whole stretch of floor between pieces, within which every move can be undone.
    struct Place {
        Tile tile = Tile::Floor;
        SignalSets stands = 0;
        /// As `stands`, with the passes through a portal.
        SignalSets visits = 0;
        SignalSets traps = 0;
    };

    static bool holds(SignalSets sets, SignalSet on) { return (sets >> on.bits() & 1U) != 0; }
    const Place& placeAt(Cell cell) const { return m_places[m_placeOf[cell]]; }
    /// Returns the pieces.
    std::vector<Cell> divideIntoPlaces(const Maze& maze);

    /// Each place's signal sets on the walks that lead on from `sets`, or up to them.
    std::vector<unsigned> spreadOnward(std::vector<unsigned> sets, const std::vector<int>& from) const;
    std::vector<unsigned> spreadBackward(std::vector<unsigned> sets, const std::vector<int>& from) const;

    /// Place 0 is everything that the player cannot walk on.
    Grid<int> m_placeOf;
    std::vector<Place> m_places;
    /// For each place, those that one move joins it to.
    std::vector<std::vector<int>> m_onward;
    std::vector<std::vector<int>> m_backward;
    SignalSet m_signalsInReach;
};

/// Whether a gate can shut again. A death then turns every signal off, and puts the keys back.
bool hasMovingGates(const Level& level);

} // namespace mw
