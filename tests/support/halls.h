#pragma once

#include "engine/level/random.h"
#include "engine/level/validate.h"

#include <utility>

namespace mw::test {

/// A room full of dots, with no energizer. The only inner walls are those of a small house in the middle.
inline Level openHall(int width, int height) {
    Level level;
    level.maze = Maze(width, height, Tile::Dot);
    const Cell house{width / 2, height / 2};
    level.maze.forEachCell([&](Cell cell) {
        const Cell apart{std::abs(cell.x - house.x), std::abs(cell.y - house.y)};
        if (apart.x <= 2 && apart.y == 0)
            level.maze[cell] = Tile::House;
        else if (cell.x % (width - 1) == 0 || cell.y % (height - 1) == 0 || (apart.x <= 3 && apart.y <= 1))
            level.maze[cell] = Tile::Wall;
    });
    level.maze[house + offset(Direction::Up)] = Tile::Door;
    level.maze[{width / 3, height - 4}] = Tile::Start;
    return level;
}

/// Sixteen ghosts that start far from the player and in step, so that all choose in the same tick.
inline Level withPathfinders(Level level) {
    level.rules.preset = Preset::Pathfinder;
    level.ghosts.emplace();
    for (const Cell cell : cellsOf(level.maze, Tile::Dot))
        if (const std::size_t count = level.ghosts->size(); count < maxGhosts && cell.x % 4 == 1)
            level.ghosts->push_back({.personality = static_cast<Personality>(count % 4), .start = Spot::at(cell)});
    return level;
}

/// What stands in a room, in percent of its tiles.
struct Clutter {
    int walls = 0;
    int arrows = 0;
    int marks = 0;
    int gates = 0;
    bool hasPortals = false;
    /// The one way between the room and the player.
    Tile doorway = Tile::ArrowUp;
};

/// Sixteen pathfinders along the top of a cluttered room, and the player in a corridor below it. What nobody can reach
/// is walled up. The sides are at least 16.
inline Level clutteredRoom(Cell size, Clutter clutter, Random random) {
    Level level{.maze = Maze(size.x, size.y), .ghosts = std::vector<GhostSpec>()};
    Maze& maze = level.maze;
    fillBox(maze, {1, 1}, size - Cell{2, 4}, Tile::Floor);
    for (const Cell cell : cellsOf(maze, Tile::Floor)) {
        if (cell.y < 3 || cell.y > size.y - 6)
            continue;
        if (const int draw = random.below(100); draw < clutter.walls)
            maze[cell] = Tile::Wall;
        else if (draw < clutter.walls + clutter.arrows)
            maze[cell] = arrowTile(allDirections[random.below(allDirections.size())]);
        else if (draw < clutter.walls + clutter.arrows + clutter.gates)
            maze[cell] = random.below(2) == 0 ? Tile::LockA : Tile::ShutterB;
        if (random.below(100) < clutter.marks)
            level.noUp.push_back(cell);
    }
    for (int end = 0; clutter.hasPortals && end < 2 * portalNumbers;)
        if (Tile& tile = maze[{1 + random.below(size.x - 2), 3 + random.below(size.y - 8)}]; !portalOf(tile))
            tile = portalTile(1 + end++ / 2);
    fillBox(maze, {1, size.y - 2}, size - Cell{2, 2}, Tile::Dot);
    maze[{1, size.y - 3}] = clutter.doorway;
    maze[{3, size.y - 2}] = Tile::KeyA;
    maze[{4, size.y - 2}] = Tile::SwitchB;
    maze[size - Cell{2, 2}] = Tile::Start;

    level.rules.preset = Preset::Pathfinder;
    for (int ghost = 0; ghost < maxGhosts; ++ghost)
        level.ghosts->push_back({.personality = static_cast<Personality>(ghost % 4),
                                 .start = Spot::at({2 + ghost * (size.x - 4) / maxGhosts, 2}),
                                 .corner = size - Cell{ghost, 0}});
    for (bool isRepaired = true; std::exchange(isRepaired, false);) {
        for (const Problem& problem : validate(level)) {
            if (problem.code == ProblemCode::UnreachableTile) {
                setTiles(maze, problem.tiles, Tile::Wall);
                isRepaired = true;
            }
        }
    }
    return level;
}

} // namespace mw::test
