#pragma once

#include "engine/level/aim_rule.h"
#include "engine/level/level.h"
#include "engine/level/move_graph.h"
#include "engine/level/result.h"
#include "engine/level/units.h"
#include "engine/level/validate.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace mw {

struct WalkMap;

/// All that a tick needs to know about a tile: its part of the MoveGraph, worked out beforehand.
struct Square {
    std::array<TileIndex, 4> neighbors{};
    Cell cell;
    /// Its place in GameState::dots; -1 if it never holds anything to eat.
    std::int32_t dot = -1;
    Tile tile = Tile::Wall;
    Exits playerExits;
    Exits ghostExits;
    bool noUp = false;
    /// Where reaching its center leads: a portal's twin, or else itself.
    TileIndex twin = 0;
    /// Four bits for each SignalSet: the sides on which a gate is then shut.
    std::uint64_t shutSides = 0;

    TileIndex neighbor(Direction direction) const { return neighbors[ordinal(direction)]; }
    bool isBesideGate() const { return shutSides != 0; }
    Exits shutWith(SignalSet on) const { return Exits::fromBits(shutSides >> (4 * on.bits()) & 0xFU); }
    /// `playerExits` and `ghostExits` are those with every gate open.
    Exits playerExitsWith(SignalSet on) const {
        return isBesideGate() ? playerExits.without(shutWith(on)) : playerExits;
    }
    Exits ghostExitsWith(SignalSet on) const { return isBesideGate() ? ghostExits.without(shutWith(on)) : ghostExits; }
    /// With the gates of `pulsed` open, since they soon will be.
    Exits playerExitsWith(SignalSet on, SignalSet pulsed) const {
        return playerExitsWith(on | pulsed).with(playerExitsWith(on & ~pulsed));
    }
};

struct BoardGhost {
    Personality personality = Personality::Hunter;
    Spot start;
    Direction facing = Direction::Left;
    Cell corner;
    std::optional<Rgb> color;
    bool startsIndoors = false;
    /// What its eyes follow.
    DistanceField toHome;
    std::string name;
    int speedPercent = 100;
    /// As rulesInForce() gives them.
    AimRule chase;
    AimRule scatter;
    std::vector<Cell> patrol;
    /// 0 if it never sleeps.
    int wakesWithin = 0;
    bool hasOwnBehavior = false;
    /// 0 unless its rules use sight.
    int sight = 0;
    /// False if its patrol rules both waves.
    bool heedsWaves = true;
    /// By tile, the exits that would lose its patrol's loop. Empty if it cannot lose one.
    std::vector<Exits> strayExits;
};

/// A level made ready to play. It never changes, so games and threads may share it.
class Board {
public:
    /// The only way to a board. Fails with the level's problems if they prevent play.
    static Result<std::shared_ptr<const Board>, std::vector<Problem>> from(Level level);

    const Level& level() const { return m_level; }
    const Maze& maze() const { return m_level.maze; }
    const Square& square(TileIndex tile) const { return m_squares[tile]; }
    std::span<const Square> squares() const { return m_squares; }
    /// The tile that a move ends on, after any portal.
    TileIndex after(TileIndex tile, Direction direction) const { return square(square(tile).neighbor(direction)).twin; }
    bool hasOwnSpeeds() const { return m_hasOwnSpeeds; }
    bool hasPortals() const { return m_hasPortals; }
    /// Whether the level uses anything of format 3. A tick passes over all of that where it does not.
    bool usesFormat3() const { return m_usesFormat3; }
    /// Whether it has a switch, a shutter or a pulse. Gates can then shut, and a death turns the signals off.
    bool hasMovingGates() const { return m_hasMovingGates; }
    /// The signals that keys turn on.
    SignalSet keys() const { return m_keys; }
    SignalSet switches() const { return m_switches; }
    /// The player's steps to the nearest exit, with every gate open.
    const DistanceField& toExit() const { return m_toExit; }
    /// By their place in GameState::dots.
    const std::vector<int>& energizers() const { return m_energizers; }
    int rulesVersion() const { return m_rulesVersion; }
    const std::vector<BoardGhost>& ghosts() const { return m_ghosts; }
    /// Bit N is set if ghost N's rules use sight.
    unsigned lookers() const { return m_lookers; }
    /// The first hunter's place among the ghosts; -1 if there is none.
    int firstHunter() const { return m_firstHunter; }
    Spot playerStart() const { return m_playerStart; }
    /// Where the dots and energizers start, by their place in GameState::dots.
    const std::vector<TileIndex>& dotTiles() const { return m_dotTiles; }
    const std::vector<Spot>& fruitSpots() const { return m_fruitSpots; }
    /// The longest walk that the player can have to a fruit spot, in tiles.
    int longestFruitWalk() const { return m_longestFruitWalk; }
    const DistanceField& outOfHouse() const { return m_outOfHouse; }
    /// Whether any ghost takes shortest walks, as its steering or on patrol.
    bool hasPathfinders() const { return m_hasPathfinders; }
    const WalkMap& walkMap() const { return *m_walkMap; }

private:
    explicit Board(Level level);
    void laySquares();
    void seatGhosts();

    Level m_level;
    std::vector<Square> m_squares;
    std::vector<BoardGhost> m_ghosts;
    int m_firstHunter = -1;
    unsigned m_lookers = 0;
    bool m_hasPortals = false;
    bool m_hasOwnSpeeds = false;
    int m_rulesVersion;
    bool m_usesFormat3;
    bool m_hasMovingGates;
    SignalSet m_keys;
    SignalSet m_switches;
    DistanceField m_toExit;
    Spot m_playerStart;
    std::vector<TileIndex> m_dotTiles;
    std::vector<int> m_energizers;
    std::vector<Spot> m_fruitSpots;
    int m_longestFruitWalk = 0;
    DistanceField m_outOfHouse;
    bool m_hasPathfinders = false;
    std::shared_ptr<const WalkMap> m_walkMap;
};

} // namespace mw
