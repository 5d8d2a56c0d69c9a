#pragma once

#include "engine/level/level.h"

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

} // namespace mw::test
