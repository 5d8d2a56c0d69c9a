#pragma once

#include "engine/level/level.h"
#include "engine/level/move_graph.h"

#include <map>
#include <set>
#include <vector>

namespace mw {

inline bool isPatrolLengthAllowed(const GhostSpec& ghost) {
    return std::ssize(ghost.patrol) >= leastPatrolStops && std::ssize(ghost.patrol) <= mostPatrolStops;
}

/// A ghost at a tile's center, and the way that it came in by.
struct Heading {
    Cell cell;
    Direction facing = Direction::Left;
};

/// What a tile is to a patrolling ghost.
enum class PatrolGround : std::uint8_t { OutOfReach, OffLoop, OnLoop };

/// Where ghosts can go round and round with every lock open. A ghost turns back only in a dead end and heeds no-up
/// marks, so the search is over headings, not tiles.
class PatrolWays {
public:
    /// Keeps a reference to the level's maze, which must not change.
    explicit PatrolWays(const Level& level);

    /// There must be a start. Of the loops in reach of the starts, the patrol's is the one with the most stops.
    Grid<PatrolGround> groundFor(const std::vector<Heading>& starts, const std::vector<Cell>& stops) const;
    /// By tile, the exits after which a ghost can never again go round all the stops. A tile that has no better exit
    /// is left empty.
    std::vector<Exits> strayExitsFor(const std::vector<Cell>& stops) const;

private:
    /// A heading as a number.
    using Node = std::size_t;

    Node nodeOf(Heading heading) const;
    Heading headingOf(Node node) const;
    Exits exitsOf(Heading heading) const;
    std::vector<Node> inFinishingOrder() const;
    template <typename Visit>
    void forEachBefore(Node node, Visit visit) const;
    void findLoops();
    /// By loop, the stops that it passes.
    std::map<std::size_t, std::set<Cell>> stopsByLoop(const std::vector<Cell>& stops) const;

    const Maze& m_maze;
    MoveGraph m_graph;
    Grid<char> m_noUp;
    /// For each node, the number of its loop: the headings that all lead to each other.
    std::vector<std::size_t> m_loopOf;
    std::vector<std::size_t> m_loopSizes;
};

/// Whether an arrow is on or beside a no-up mark. That can make a walk which a search by tiles overlooks.
bool hasArrowAtMark(const Level& level);

/// PatrolWays::strayExitsFor() each patrol, by its ghost's place. Empty if no patrol can lose its loop.
std::map<std::size_t, std::vector<Exits>> strayExitsOf(const Level& level);

} // namespace mw
