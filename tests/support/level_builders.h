#pragma once

#include "engine/level/validate.h"

#include <QStringList>

#include <algorithm>

namespace mw::test {

using MazeRows = std::vector<std::string>;
using GhostList = std::vector<GhostSpec>;

/// A level with the default ghosts.
inline Level levelFromRows(const MazeRows& rows) {
    Level level;
    level.maze = mazeFromRows(rows).value();
    return level;
}

inline Level levelFromRows(const MazeRows& rows, GhostList ghosts) {
    Level level = levelFromRows(rows);
    level.ghosts = std::move(ghosts);
    return level;
}

inline GhostSpec ghostOn(Cell start, Direction facing = Direction::Left,
                         Personality personality = Personality::Hunter) {
    return {.personality = personality, .start = Spot::at(start), .facing = facing};
}

/// Sets table cells from round 1 on.
inline Level tuned(Level level, std::map<Column, Values> cells) {
    level.table.push_back({1, std::move(cells)});
    return level;
}

/// Mirrored in its diagonal, so that a case written for one axis also tries the other.
inline Level transposed(Level level) {
    const auto turned = [](Direction direction) { return static_cast<Direction>(ordinal(direction) ^ 1U); };
    Maze maze(level.maze.height(), level.maze.width());
    maze.forEachCell([&](Cell cell) { maze[cell] = level.maze[{cell.y, cell.x}]; });
    level.maze = maze;
    level.playerFacing = turned(level.playerFacing);
    if (level.ghosts) {
        for (GhostSpec& ghost : *level.ghosts) {
            ghost.facing = turned(ghost.facing);
            if (ghost.start)
                std::swap(ghost.start->halfX, ghost.start->halfY);
        }
    }
    return level;
}

/// A ring round a house. It has no problems, and the player starts at (6, 7).
inline Level housedRing() {
    return levelFromRows({
        "#############",
        "#...........#",
        "#.####-####.#",
        "#.#HHHHHHH#.#",
        "#.#########.#",
        "#...........#",
        "#.#########.#",
        "#o....P....o#",
        "#############",
    });
}

inline std::vector<Problem> problemsWith(ProblemCode code, const Level& level) {
    std::vector<Problem> problems = validate(level);
    std::erase_if(problems, [&](const Problem& problem) { return problem.code != code; });
    return problems;
}

/// The codes joined by spaces, which reads well in a failed comparison.
inline QString problemKeys(const std::vector<Problem>& problems) {
    QStringList keys;
    for (const Problem& problem : problems)
        keys << QString::fromStdString(std::string(problemCodeKeys[ordinal(problem.code)]));
    return keys.join(' ');
}

} // namespace mw::test
