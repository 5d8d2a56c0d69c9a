#include "engine/sim/board.h"

#include "engine/level/format.h"
#include "engine/level/patrol_ways.h"
#include "engine/level/placement.h"
#include "engine/level/reach.h"

#include <limits>

namespace mw {
namespace {

/// Through arrows and gates. The two ends of a portal count as one tile.
DistanceField stepsFromLandmark(const Board& board, const Square& landmark) {
    const auto twinOf = [&](const Square& square) { return board.square(square.twin).cell; };
    return floodAlong(board.maze(), {landmark.cell, twinOf(landmark)}, [&](Cell cell, auto visit) {
        for (const TileIndex neighbor : board.square(board.maze().indexOf(cell)).neighbors) {
            if (const Square& next = board.square(neighbor); canWalk(Walker::Ghost, next.tile)) {
                visit(next.cell);
                visit(twinOf(next));
            }
        }
    });
}

int longestWalkTo(const Maze& maze, Tile goal) {
    const DistanceField field = MoveGraph(maze).distancesTo(cellsOf(maze, goal), Walker::Player);
    int longest = 0;
    for (const int steps : field.values())
        if (steps != unreachable)
            longest = std::max(longest, steps);
    return longest;
}

Grid<int> labelGhostRegions(const Maze& maze, OpenGates open = OpenGates::all()) {
    Grid<int> labels(maze.width(), maze.height(), -1);
    int label = 0;
    const auto isOpen = [&](Cell cell) { return canWalk(Walker::Ghost, maze[cell]) && open.admit(maze[cell]); };
    for (const auto& region : regionsOf(maze, maze.cellsWhere(isOpen))) {
        for (const Cell cell : region)
            labels[cell] = label;
        ++label;
    }
    // Portals may join any regions, so those that have one count as a single region.
    std::vector<bool> hasPortal(label);
    maze.forEachCell([&](Cell cell) {
        if (portalOf(maze[cell]))
            hasPortal[labels[cell]] = true;
    });
    maze.forEachCell([&](Cell cell) {
        if (labels[cell] >= 0 && hasPortal[labels[cell]])
            labels[cell] = label;
    });
    return labels;
}

} // namespace

Landmarks::Landmarks(const Board& board) : m_steps(board.squares().size()) {
    const Grid<int>& regions = board.ghostRegions();
    const int played = regions[board.playerStart().cell()];
    std::vector<TileIndex> tiles;
    for (TileIndex tile = 0; tile < std::ssize(m_steps); ++tile)
        if (regions.values()[tile] == played)
            tiles.push_back(tile);

    // The corners give exact distances in an empty hall. Each of the rest is as far as can be from those before it.
    const int right = regions.width() - 1;
    const int bottom = regions.height() - 1;
    const std::array<Cell, 4> corners{{{0, 0}, {right, 0}, {0, bottom}, {right, bottom}}};
    // A tile that is cut off from a landmark counts as this far from it.
    constexpr int cutOff = std::numeric_limits<std::uint16_t>::max();
    std::vector<int> toNearest(m_steps.size(), cutOff);
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        const auto cost = [&](TileIndex tile) {
            return landmark < corners.size() ? distanceSquared(board.square(tile).cell, corners[landmark])
                                             : -toNearest[tile];
        };
        const DistanceField steps = stepsFromLandmark(board, board.square(std::ranges::min(tiles, {}, cost)));
        for (const TileIndex tile : tiles) {
            m_steps[tile][landmark] = static_cast<std::uint16_t>(std::min(steps.values()[tile], cutOff));
            toNearest[tile] = std::min(toNearest[tile], steps.values()[tile]);
        }
    }
}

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
      m_longestFruitWalk(longestWalkTo(maze(), Tile::Fruit)), m_outOfHouse(distancesOutOfHouse(maze())),
      m_ghostRegions(labelGhostRegions(maze())) {
    laySquares();
    seatGhosts();
    prepareWalks();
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

void Board::prepareWalks() {
    m_plainExits.reserve(m_squares.size());
    for (const Square& square : m_squares) {
        const auto [x, y] = square.cell;
        const bool isInner = x > 0 && y > 0 && x < maze().width() - 1 && y < maze().height() - 1;
        m_plainExits.push_back(isInner && !square.noUp && !square.isBesideGate() ? square.ghostExits : Exits());
    }
    m_hasPathfinders = static_cast<Steering>(optionValue(m_level.rules, Option::Steering)) == Steering::ShortestPath ||
                       std::ranges::any_of(m_ghosts, [](const BoardGhost& ghost) { return !ghost.patrol.empty(); });
    // The flood by tiles may overlook a walk that the guided search finds, and the two must agree.
    if (m_hasPathfinders && (m_hasPortals || !hasArrowAtMark(m_level)))
        m_landmarks = Landmarks(*this);
    if (m_landmarks.empty() || m_hasPortals)
        return;
    m_gated = signalsIn(maze(), gateOf);
    m_gatedRegions.resize(m_gated.bits() + 1);
    for (unsigned bits = 0; bits <= m_gated.bits(); ++bits) {
        const SignalSet on = SignalSet::fromBits(bits);
        const auto isShut = [&](Tile tile) { return !OpenGates(on).admit(tile); };
        if (m_gated.hasAll(on) && std::ranges::any_of(maze().values(), isShut))
            m_gatedRegions[bits] = labelGhostRegions(maze(), on);
    }
}

const Grid<int>* Board::ghostRegionsWith(SignalSet on) const {
    const std::size_t bits = (on & m_gated).bits();
    return bits < m_gatedRegions.size() && m_gatedRegions[bits].size() > 0 ? &m_gatedRegions[bits] : nullptr;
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
