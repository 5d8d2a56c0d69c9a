#include "engine/formats/translate.h"
#include "engine/import/draft.h"
#include "engine/level/flood.h"
#include "engine/level/placement.h"

#include <algorithm>

namespace mw {
namespace {

constexpr std::size_t defaultGhostCount = personalityKeys.size();

/// The one or two tiles that a mark covers. A maze can spell only marks that lie side by side.
std::vector<Cell> tilesUnder(Spot spot) {
    const Cell cell = spot.cell();
    return spot.lowerCell().x == cell.x ? std::vector{cell} : std::vector{Cell{cell.x - 1, cell.y}, cell};
}

/// Where the first usable player mark stands, sparing a dot if half of it will do.
std::vector<Cell> markedStart(const Draft& draft) {
    const Maze& maze = draft.maze;
    const auto holdsDot = [&](Cell cell) { return isEdible(maze[cell]); };
    for (const Spot spot : draft.players) {
        std::vector<Cell> cells = tilesUnder(spot);
        std::erase_if(cells, [&](Cell cell) { return !maze.contains(cell) || !canWalk(Walker::Player, maze[cell]); });
        if (!std::ranges::all_of(cells, holdsDot))
            std::erase_if(cells, holdsDot);
        if (!cells.empty())
            return cells;
    }
    return {};
}

/// Half way from the house to the bottom, or else the middle.
Spot usualStart(const Maze& maze) {
    const std::vector<Cell> house = cellsOf(maze, Tile::House);
    if (house.empty())
        return {maze.width() - 1, maze.height() - 1};
    const auto [left, right] = std::ranges::minmax(house, {}, &Cell::x);
    return {left.x + right.x, (house.back().y + maze.height()) / 2 * 2};
}

/// The tiles under `wanted` if they all suit, or else the nearest one that does, if any.
template <typename Suits>
std::vector<Cell> tilesNear(const Maze& maze, Spot wanted, Suits suits) {
    std::vector<Cell> cells = tilesUnder(wanted);
    if (std::ranges::all_of(cells, [&](Cell cell) { return maze.contains(cell) && suits(cell); }))
        return cells;
    cells = maze.cellsWhere(suits);
    const auto apart = [&](Cell cell) { return distanceSquared(cell * 2, {wanted.halfX, wanted.halfY}); };
    return cells.empty() ? cells : std::vector{std::ranges::min(cells, {}, apart)};
}

std::vector<Cell> guessedStart(const Draft& draft, Cell outdoors) {
    const Maze& maze = draft.maze;
    DistanceField reach = distancesFrom(maze, {outdoors}, Walker::Player);
    for (const GhostSpec& ghost : draft.ghosts)
        if (maze.contains(ghost.start->cell()))
            reach[ghost.start->cell()] = unreachable;
    for (const Tile tile : {Tile::Floor, Tile::Dot}) {
        std::vector<Cell> cells = tilesNear(
            maze, usualStart(maze), [&](Cell cell) { return maze[cell] == tile && reach[cell] != unreachable; });
        if (!cells.empty())
            return cells;
    }
    return {outdoors};
}

/// The mark, or failing that one of its tiles.
std::optional<Spot> ghostStartAt(const Maze& maze, Spot mark) {
    for (const Spot spot : {mark, Spot::at(mark.cell()), Spot::at(mark.lowerCell())})
        if (canHoldGhost(maze, spot) && maze[spot.cell()] != Tile::Start && maze[spot.lowerCell()] != Tile::Start)
            return spot;
    return std::nullopt;
}

void dropMisplacedGhosts(Draft& draft) {
    const Maze& maze = draft.maze;
    int lostCorners = 0;
    for (GhostSpec& ghost : draft.ghosts) {
        ghost.start = ghostStartAt(maze, *ghost.start);
        if (ghost.corner && *ghost.corner != nearestAllowedCorner(maze, *ghost.corner)) {
            ghost.corner.reset();
            ++lostCorners;
        }
    }
    if (lostCorners > 0)
        draft.notes << tr("Scatter corners dropped for lying too far out: %1.").arg(lostCorners);
    if (const auto lost = std::erase_if(draft.ghosts, [](const GhostSpec& ghost) { return !ghost.start; }))
        draft.notes << tr("Ghosts dropped for starting in a wall, outside the maze or on the player: %1.").arg(lost);
}

/// Some games draw the whole house in ghost marks.
void thinCrowdedHouse(Draft& draft) {
    const auto isAtHome = [&](const GhostSpec& ghost) { return isIndoors(draft.maze[ghost.start->cell()]); };
    const std::size_t marks = std::ranges::count_if(draft.ghosts, isAtHome);
    if (marks <= defaultGhostCount)
        return;
    std::erase_if(draft.ghosts, isAtHome);
    const std::vector<GhostSpec> four = ghostSpecs({.maze = draft.maze});
    draft.ghosts.insert(draft.ghosts.begin(), four.begin(), four.end());
    draft.notes << tr("The house is filled with %1 ghost marks, and gets the usual four ghosts.").arg(marks);
}

} // namespace

Cell outdoorTile(const Draft& draft) {
    const Maze& maze = draft.maze;
    if (edibleCount(maze) == 0)
        throw FileError{tr("The maze has no dots to eat.")};
    if (const std::vector<Cell> start = markedStart(draft); !start.empty())
        return start.front();
    auto parts = regionsOf(maze, maze.cellsWhere([&](Cell cell) { return canWalk(Walker::Player, maze[cell]); }));
    for (std::vector<Cell>& part : parts)
        std::erase_if(part, [&](Cell cell) { return !isEdible(maze[cell]); });
    return std::ranges::max_element(parts, {}, [](const std::vector<Cell>& dots) { return dots.size(); })->front();
}

void settlePlayer(Draft& draft, Cell outdoors) {
    std::vector<Cell> start = markedStart(draft);
    if (start.empty()) {
        start = guessedStart(draft, outdoors);
        const QString note = draft.players.empty() ? tr("The player has no mark, and starts at (%1, %2).")
                                                   : tr("The player's mark is not on floor, and moved to (%1, %2).");
        draft.notes << note.arg(start.front().x).arg(start.front().y);
    } else if (draft.players.size() > 1) {
        draft.notes << tr("Player marks dropped besides the first: %1.").arg(draft.players.size() - 1);
    }
    if (const auto covered = std::ranges::count_if(start, [&](Cell cell) { return isEdible(draft.maze[cell]); }))
        draft.notes << tr("Dots dropped from under the player's start: %1.").arg(covered);
    setTiles(draft.maze, start, Tile::Start);
}

void settleFruit(Draft& draft) {
    if (!draft.fruit)
        return;
    Maze& maze = draft.maze;
    const DistanceField reach = distancesFrom(maze, cellsOf(maze, Tile::Start), Walker::Player);
    const std::vector<Cell> cells = tilesNear(
        maze, *draft.fruit, [&](Cell cell) { return maze[cell] == Tile::Floor && reach[cell] != unreachable; });
    if (cells.empty())
        draft.notes << tr("The fruit spot was dropped: there is no empty floor for it.");
    else if (cells != tilesUnder(*draft.fruit))
        draft.notes << tr("The fruit spot moved to the empty floor at (%1, %2).").arg(cells[0].x).arg(cells[0].y);
    setTiles(maze, cells, Tile::Fruit);
}

std::optional<std::vector<GhostSpec>> settleGhosts(Draft& draft) {
    dropMisplacedGhosts(draft);
    if (draft.ghosts.empty()) {
        if (countOf(draft.maze, Tile::House) > 0)
            draft.notes << tr("No ghost is marked, so the house gets the usual four.");
        return std::nullopt;
    }
    thinCrowdedHouse(draft);
    if (draft.ghosts.size() > maxGhosts) {
        draft.notes
            << tr("Ghosts dropped past the limit of %1: %2.").arg(maxGhosts).arg(draft.ghosts.size() - maxGhosts);
        draft.ghosts.resize(maxGhosts);
    }
    return draft.ghosts;
}

} // namespace mw
