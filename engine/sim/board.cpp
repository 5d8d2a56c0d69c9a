#include "engine/sim/board.h"

#include "engine/level/placement.h"
#include "engine/level/validate.h"

namespace mw {
namespace {

int longestWalkTo(const Maze& maze, Tile goal) {
    const DistanceField field = distancesFrom(maze, cellsOf(maze, goal), Walker::Player);
    int longest = 0;
    for (const int steps : field.values())
        if (steps != unreachable)
            longest = std::max(longest, steps);
    return longest;
}

Grid<int> labelGhostRegions(const Maze& maze) {
    Grid<int> labels(maze.width(), maze.height(), -1);
    int label = 0;
    for (const auto& region :
         regionsOf(maze, maze.cellsWhere([&](Cell cell) { return canWalk(Walker::Ghost, maze[cell]); }))) {
        for (const Cell cell : region)
            labels[cell] = label;
        ++label;
    }
    return labels;
}

} // namespace

Result<std::shared_ptr<const Board>, std::vector<Problem>> Board::from(Level level) {
    std::vector<Problem> problems = validate(level);
    if (hasErrors(problems))
        return problems;
    return std::make_shared<const Board>(Board(std::move(level)));
}

Board::Board(Level level)
    : m_level(std::move(level)), m_playerStart(spotsOf(maze(), Tile::Start).front()),
      m_fruitSpots(spotsOf(maze(), Tile::Fruit)), m_longestFruitWalk(longestWalkTo(maze(), Tile::Fruit)),
      m_outOfHouse(distancesOutOfHouse(maze())), m_ghostRegions(labelGhostRegions(maze())) {
    laySquares();
    seatGhosts();
}

void Board::laySquares() {
    m_squares.resize(maze().size());
    maze().forEachCell([&](Cell cell) {
        Square& square = m_squares[maze().indexOf(cell)];
        square.cell = cell;
        square.tile = maze()[cell];
        square.playerExits = exitsFrom(maze(), cell, Walker::Player);
        square.ghostExits = exitsFrom(maze(), cell, Walker::Ghost);
        for (const Direction direction : allDirections)
            square.neighbors[ordinal(direction)] = maze().indexOf(maze().neighbor(cell, direction));
        if (isEdible(square.tile)) {
            square.dot = static_cast<std::int32_t>(m_dotTiles.size());
            m_dotTiles.push_back(maze().indexOf(cell));
        }
    });
    for (const Cell cell : m_level.noUp)
        m_squares[maze().indexOf(cell)].noUp = true;
}

void Board::seatGhosts() {
    const std::vector<Cell> house = cellsOf(maze(), Tile::House);
    for (const GhostSpec& spec : placeGhosts(m_level)) {
        const Cell start = spec.start->cell();
        DistanceField toHome = distancesFrom(maze(), {start}, Walker::Eyes);
        if (const std::optional<Cell> home = nearestOf(house, toHome); home && *home != start)
            toHome = distancesFrom(maze(), {*home}, Walker::Eyes);
        if (spec.personality == Personality::Hunter && m_firstHunter < 0)
            m_firstHunter = static_cast<int>(m_ghosts.size());
        m_ghosts.push_back({spec.personality, *spec.start, spec.facing, *spec.corner, spec.color,
                            isIndoors(maze()[start]), std::move(toHome)});
    }
}

} // namespace mw
