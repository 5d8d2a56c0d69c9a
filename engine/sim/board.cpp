#include "engine/sim/board.h"

#include "engine/level/format.h"
#include "engine/level/patrol_ways.h"
#include "engine/level/placement.h"
#include "engine/level/reach.h"
#include "engine/sim/walk_map.h"

namespace mw {
namespace {

int longestWalkTo(const Maze& maze, Tile goal) {
    const DistanceField field = MoveGraph(maze).distancesTo(cellsOf(maze, goal), Walker::Player);
    int longest = 0;
    for (const int steps : field.values())
        if (steps != unreachable)
            longest = std::max(longest, steps);
    return longest;
}

} // namespace

Result<std::shared_ptr<const Board>, std::vector<Problem>> Board::from(Level level) {
    std::vector<Problem> problems = validate(level);
    if (preventsPlay(problems))
        return problems;
    return std::make_shared<const Board>(Board(std::move(level)));
}

Board::Board(Level level)
    : m_level(std::move(level)), m_rulesVersion(oldestRulesFor(m_level)), m_usesFormat3(m_rulesVersion >= 3),
      m_hasMovingGates(mw::hasMovingGates(m_level)), m_keys(signalsIn(maze(), keyOf)),
      m_switches(signalsIn(maze(), switchOf)),
      m_toExit(MoveGraph(maze()).distancesTo(cellsOf(maze(), Tile::Exit), Walker::Player)),
      m_playerStart(spotsOf(maze(), Tile::Start).front()), m_fruitSpots(spotsOf(maze(), Tile::Fruit)),
      m_longestFruitWalk(longestWalkTo(maze(), Tile::Fruit)), m_outOfHouse(distancesOutOfHouse(maze())) {
    laySquares();
    seatGhosts();
    m_hasPathfinders = static_cast<Steering>(optionValue(m_level.rules, Option::Steering)) == Steering::ShortestPath ||
                       std::ranges::any_of(m_ghosts, [](const BoardGhost& ghost) { return !ghost.patrol.empty(); });
    m_walkMap = std::make_shared<const WalkMap>(*this);
}

void Board::laySquares() {
    const MoveGraph graph(maze());
    m_squares.resize(maze().size());
    maze().forEachCell([&](Cell cell) {
        Square& square = m_squares[maze().indexOf(cell)];
        square.cell = cell;
        square.tile = maze()[cell];
        square.playerExits = exitsFrom(maze(), cell, Walker::Player);
        square.ghostExits = exitsFrom(maze(), cell, Walker::Ghost);
        square.twin = maze().indexOf(graph.landing(cell));
        m_hasPortals = m_hasPortals || portalOf(square.tile);
        for (const Direction direction : allDirections) {
            const Cell next = maze().neighbor(cell, direction);
            square.neighbors[ordinal(direction)] = maze().indexOf(next);
            for (unsigned bits = 0; gateOf(maze()[next]) && bits < signalSetCount; ++bits)
                if (!OpenGates(SignalSet::fromBits(bits)).admit(maze()[next]))
                    square.shutSides |= std::uint64_t{1} << (4 * bits + ordinal(direction));
        }
        if (isEdible(square.tile)) {
            square.dot = static_cast<std::int32_t>(m_dotTiles.size());
            m_dotTiles.push_back(maze().indexOf(cell));
        }
        if (square.tile == Tile::Energizer)
            m_energizers.push_back(square.dot);
    });
    for (const Cell cell : m_level.noUp)
        m_squares[maze().indexOf(cell)].noUp = true;
}

void Board::seatGhosts() {
    const MoveGraph graph(maze());
    const std::vector<Cell> house = cellsOf(maze(), Tile::House);
    for (const GhostSpec& spec : placeGhosts(m_level)) {
        const Cell start = spec.start->cell();
        const DistanceField away = graph.distancesFrom({start}, Walker::Eyes);
        const Cell seat = cheapestOf(house, [&](Cell cell) { return away[cell]; }).value_or(start);
        DistanceField toHome = graph.distancesTo({away[seat] == unreachable ? start : seat}, Walker::Eyes);
        if (spec.personality == Personality::Hunter && m_firstHunter < 0)
            m_firstHunter = static_cast<int>(m_ghosts.size());
        const GhostRules rules = rulesInForce(spec, m_level.rules);
        m_lookers |= rules.usesSight() ? 1U << m_ghosts.size() : 0;
        m_ghosts.push_back({spec.personality, *spec.start, spec.facing, *spec.corner, spec.color,
                            isIndoors(maze()[start]), std::move(toHome), spec.name, spec.speed.value_or(100),
                            rules.chase, rules.scatter, spec.patrol, spec.wakesWithin.value_or(0),
                            spec.hasOwnBehavior(), rules.usesSight() ? spec.sight.value_or(usualSight) : 0,
                            spec.patrol.empty() || rules.chase.text() != rules.scatter.text()});
        m_hasOwnSpeeds = m_hasOwnSpeeds || spec.speed;
    }
    for (auto& [ghost, strays] : strayExitsOf(m_level)) {
        m_ghosts[ghost].strayExits = std::move(strays);
        m_rulesVersion = std::max(m_rulesVersion, loopKeepingRules);
    }
}

} // namespace mw
