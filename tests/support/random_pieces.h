#pragma once

#include "engine/level/random.h"
#include "engine/level/validate.h"

#include <algorithm>

namespace mw::test {

/// Adds up to four portal pairs, twelve arrows and four keys, each on a dot and only where it brings no error or trap.
/// A key's locks shut in a dot from all sides, so the round cannot be cleared without it.
inline Level withRandomPieces(Level level, Seed seed) {
    Random random(seed);
    const auto anyDot = [&](const Maze& maze) {
        const std::vector<Cell> dots = cellsOf(maze, Tile::Dot);
        return dots[random.below(static_cast<int>(dots.size()))];
    };
    const auto add = [&](auto place) {
        constexpr int attempts = 10;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            Level changed = level;
            place(changed.maze);
            const std::vector<Problem> problems = validate(changed);
            if (!hasErrors(problems) && std::ranges::count(problems, ProblemCode::Trap, &Problem::code) == 0) {
                level = std::move(changed);
                return;
            }
        }
    };

    for (int count = 1 + random.below(allSignals.size()); count > 0; --count) {
        add([&](Maze& maze) {
            const Signal letter = allSignals[count - 1];
            const Cell shutIn = anyDot(maze);
            for (const Direction side : allDirections)
                if (Tile& tile = maze[maze.neighbor(shutIn, side)]; canWalk(Walker::Player, tile) && !isPiece(tile))
                    tile = lockTile(letter);
            maze[anyDot(maze)] = keyTile(letter);
        });
    }
    for (int number = 1 + random.below(4); number > 0; --number) {
        add([&](Maze& maze) {
            maze[anyDot(maze)] = portalTile(number);
            maze[anyDot(maze)] = portalTile(number);
        });
    }
    for (int count = 4 + random.below(9); count > 0; --count) {
        add([&](Maze& maze) {
            const Cell cell = anyDot(maze);
            maze[cell] = arrowTile(allDirections[random.below(allDirections.size())]);
        });
    }
    return level;
}

} // namespace mw::test
