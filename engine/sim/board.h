#pragma once

#include "engine/level/aim_rule.h"
#include "engine/level/flood.h"
#include "engine/level/level.h"
#include "engine/level/problem.h"
#include "engine/level/result.h"
#include "engine/sim/landmarks.h"
#include "engine/sim/units.h"

#include <memory>

namespace mw {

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
    /// Four bits for each direction: the SignalSet that a step that way needs.
    std::uint16_t keysNeeded = 0;

    TileIndex neighbor(Direction direction) const { return neighbors[ordinal(direction)]; }
    /// `playerExits` and `ghostExits` are those with every lock open.
    Exits playerExitsWith(SignalSet keys) const { return withoutLocked(playerExits, keys); }
    Exits ghostExitsWith(SignalSet keys) const { return withoutLocked(ghostExits, keys); }

    Exits withoutLocked(Exits exits, SignalSet keys) const {
        if (keysNeeded == 0) [[likely]]
            return exits;
        for (const Direction way : allDirections)
            if (!keys.hasAll(SignalSet::fromBits((keysNeeded >> (4 * ordinal(way))) % signalSetCount)))
                exits = exits.without(way);
        return exits;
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
    AimRule chase;
    AimRule scatter;
    std::vector<Cell> patrol;
    /// 0 if it never sleeps.
    int wakesWithin = 0;
    bool hasOwnBehavior = false;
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
    bool hasOwnGhosts() const { return m_hasOwnGhosts; }
    bool hasPortals() const { return m_hasPortals; }
    int rulesVersion() const { return m_rulesVersion; }
    const std::vector<BoardGhost>& ghosts() const { return m_ghosts; }
    /// The first hunter's place among the ghosts; -1 if there is none.
    int firstHunter() const { return m_firstHunter; }
    Spot playerStart() const { return m_playerStart; }
    /// Where the dots and energizers start, by their place in GameState::dots.
    const std::vector<TileIndex>& dotTiles() const { return m_dotTiles; }
    const std::vector<Spot>& fruitSpots() const { return m_fruitSpots; }
    /// The longest walk that the player can have to a fruit spot, in tiles.
    int longestFruitWalk() const { return m_longestFruitWalk; }
    const DistanceField& outOfHouse() const { return m_outOfHouse; }
    /// A roaming ghost never leaves its region, though it may not reach all of it. Closed tiles have -1.
    const Grid<int>& ghostRegions() const { return m_ghostRegions; }
    /// The same with the other locks shut, and their tiles closed. Null where that is not worked out, or no different.
    const Grid<int>* ghostRegionsWith(SignalSet keys) const;
    /// Whether any ghost takes shortest walks, as its steering or on patrol.
    bool hasPathfinders() const { return m_hasPathfinders; }
    /// Empty where they would not be used.
    const Landmarks& landmarks() const { return m_landmarks; }
    /// By tile, a ghost's exits, packed close for a flood. Empty on the edge, on a no-up mark and beside a lock.
    std::span<const Exits> plainExits() const { return m_plainExits; }

private:
    explicit Board(Level level);
    void laySquares();
    void seatGhosts();
    void prepareWalks();

    Level m_level;
    std::vector<Square> m_squares;
    std::vector<BoardGhost> m_ghosts;
    int m_firstHunter = -1;
    bool m_hasPortals = false;
    bool m_hasOwnGhosts = false;
    int m_rulesVersion;
    Spot m_playerStart;
    std::vector<TileIndex> m_dotTiles;
    std::vector<Spot> m_fruitSpots;
    int m_longestFruitWalk = 0;
    DistanceField m_outOfHouse;
    Grid<int> m_ghostRegions;
    bool m_hasPathfinders = false;
    Landmarks m_landmarks;
    SignalSet m_locks;
    /// By the keys held, of those that have a lock.
    std::vector<Grid<int>> m_lockedRegions;
    std::vector<Exits> m_plainExits;
};

} // namespace mw
