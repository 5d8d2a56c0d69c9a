#pragma once

#include "engine/level/random.h"
#include "engine/level/validate.h"

namespace mw::test {

/// A small level with no ghosts, thick with arrows, portals, keys and seams. It has one dot, and often traps.
/// Of the `groups` of glyphs, a pair is there by chance and a longer one always.
/// None if the seed gives an error other than `cannot-win`.
inline std::optional<Level> randomTangle(Random& random, std::array<std::string_view, 2> groups = {"aA", "bB"}) {
    constexpr std::string_view glyphs = "#########___________________^<v>^<v>";
    Level level{.maze = Maze(7, 5), .ghosts = std::vector<GhostSpec>()};
    Maze& maze = level.maze;
    const auto anyCell = [&] { return maze.cellAt(random.below(maze.size())); };
    maze.forEachCell([&](Cell cell) { maze[cell] = *tileOf(glyphs[random.below(glyphs.size())]); });
    for (const std::string_view group : std::array<std::string_view, 4>{"11", "22", groups[0], groups[1]})
        if (random.below(3) == 0 || group.size() > 2)
            for (const char glyph : group)
                maze[anyCell()] = *tileOf(glyph);
    maze[anyCell()] = Tile::Dot;
    const Cell start = anyCell();
    fillBox(maze, start, {std::min(start.x + random.below(2), maze.width() - 1), start.y}, Tile::Start);
    level.playerFacing = allDirections[random.below(allDirections.size())];

    for (int repairs = 0; repairs < 3; ++repairs) {
        const std::vector<Problem> problems = validate(level);
        if (!preventsPlay(problems))
            return level;
        for (const Problem& problem : problems)
            if (isError(problem.code))
                setTiles(maze, problem.tiles, Tile::Wall);
    }
    return std::nullopt;
}

} // namespace mw::test
