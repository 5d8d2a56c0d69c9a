#pragma once

#include "engine/level/generator/generator.h"
#include "engine/level/rules.h"
#include "engine/level/table.h"
#include "tests/support/random_pieces.h"

namespace mw::test {

/// The level under a goal, with the clock or the exit that it needs. The exit takes the place of a far dot.
inline Level withGoal(Level level, GoalKind kind, Seed seed) {
    Random random(seed);
    level.rules.overrides[Option::Goal] = static_cast<int>(kind);
    const Goal goal{kind};
    if (goal.needsPoints())
        level.rules.overrides[Option::GoalPoints] = 3000;
    if (goal.endsOnClock())
        setCell(level.table, 1, Column::TimeLimitSeconds, {60 * thousandths});
    if (goal.needsExit()) {
        std::array<Cell, 8> places;
        std::ranges::generate(places, [&] { return anyDotOf(level.maze, random); });
        const Cell start = cellsOf(level.maze, Tile::Start).front();
        level.maze[std::ranges::max(places, {}, [&](Cell cell) { return distanceSquared(cell, start); })] = Tile::Exit;
    }
    return level;
}

/// A generated maze with no problem, and with keys, arrows, portals, switches of C and a pulse of D where they fit.
/// Gates of C and D shut in dots or the exit, and others stand about.
inline Level randomLevelFor(GoalKind kind, Seed seed) {
    Random random(seed);
    const auto isSound = [](const std::vector<Problem>& problems) { return problems.empty(); };
    Level level;
    do {
        level = withGoal(withRandomPieces(generateLevel(seed), random.next(), 2), kind, random.next());
    } while (!isSound(validate(level)));

    const auto addGates = [&](Maze& maze, Signal signal) {
        const std::vector<Cell> exits = cellsOf(maze, Tile::Exit);
        shutIn(maze, exits.empty() ? anyDotOf(maze, random) : exits.front(), lockTile(signal));
        shutIn(maze, anyDotOf(maze, random), shutterTile(signal));
        for (int count = random.below(4); count > 0; --count)
            maze[anyDotOf(maze, random)] = count % 2 == 0 ? lockTile(signal) : shutterTile(signal);
    };
    const auto addSwitches = [&](Level& changed) {
        addGates(changed.maze, Signal::C);
        for (int count = 1 + random.below(2); count > 0; --count)
            changed.maze[anyDotOf(changed.maze, random)] = switchTile(Signal::C);
    };
    const auto addPulse = [&](Level& changed) {
        addGates(changed.maze, Signal::D);
        changed.rules.pulse[Signal::D] = (1 + random.below(6)) * thousandths;
    };
    changeIfFit(level, addSwitches, isSound);
    changeIfFit(level, addPulse, isSound);
    return level;
}

} // namespace mw::test
