#pragma once

#include "engine/level/random.h"
#include "engine/level/validate.h"

#include <algorithm>

namespace mw::test {

inline Cell anyDotOf(const Maze& maze, Random& random) {
    const std::vector<Cell> dots = cellsOf(maze, Tile::Dot);
    return dots[random.below(static_cast<int>(dots.size()))];
}

inline void shutIn(Maze& maze, Cell cell, Tile gate) {
    for (const Direction side : allDirections)
        if (Tile& tile = maze[maze.neighbor(cell, side)]; canWalk(Walker::Player, tile) && !isPiece(tile))
            tile = gate;
}

/// Makes a random change, and tries it a few more times if `isFit` refuses the problems that it brings.
template <typename Change, typename IsFit>
void changeIfFit(Level& level, Change change, IsFit isFit) {
    constexpr int attempts = 10;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Level changed = level;
        change(changed);
        if (isFit(validate(changed))) {
            level = std::move(changed);
            return;
        }
    }
}

/// Adds up to four portal pairs, twelve arrows and `mostKeys` keys, each on a dot and only where it brings no error or
/// trap. A key's locks shut in a dot from all sides, so the round cannot be cleared without it.
inline Level withRandomPieces(Level level, Seed seed, int mostKeys = allSignals.size()) {
    Random random(seed);
    const auto anyDot = [&](const Maze& maze) { return anyDotOf(maze, random); };
    const auto add = [&](auto place) {
        changeIfFit(
            level, [&](Level& changed) { place(changed.maze); },
            [](const std::vector<Problem>& problems) {
                return !hasErrors(problems) && std::ranges::count(problems, ProblemCode::Trap, &Problem::code) == 0;
            });
    };

    for (int count = 1 + random.below(mostKeys); count > 0; --count) {
        add([&](Maze& maze) {
            const Signal letter = allSignals[count - 1];
            shutIn(maze, anyDot(maze), lockTile(letter));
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
