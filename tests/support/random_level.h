#pragma once

#include "engine/level/generator/generator.h"
#include "engine/level/placement.h"
#include "engine/level/rules.h"
#include "engine/level/validate.h"
#include "tests/support/random_pieces.h"

namespace mw::test {

/// A playable level: a generated maze with random tiles changed, extra ghosts, a random table and any mix of options.
inline Level randomPlayableLevel(Seed seed) {
    Random random(seed);
    Level level = generateLevel(seed, minGeneratedWidth + random.below(8), minGeneratedHeight + random.below(8));
    const auto anyCell = [&] { return Cell{random.below(level.maze.width()), random.below(level.maze.height())}; };
    const auto tryChange = [&](auto change) {
        Level changed = level;
        change(changed);
        if (!hasErrors(validate(changed)))
            level = std::move(changed);
    };

    constexpr std::array tiles{Tile::Wall, Tile::Wall, Tile::Dot, Tile::Energizer, Tile::Gate, Tile::Tunnel};
    for (int count = random.below(80); count > 0; --count)
        tryChange([&](Level& changed) { changed.maze[anyCell()] = tiles[random.below(tiles.size())]; });
    for (int count = random.below(8); count > 0; --count)
        if (const Cell cell = anyCell(); std::ranges::count(level.noUp, cell) == 0)
            level.noUp.push_back(cell);
    std::sort(level.noUp.begin(), level.noUp.end());
    if (random.below(2) == 0) {
        level.ghosts.emplace(1 + random.below(4));
        for (int count = random.below(12); count > 0; --count)
            tryChange([&](Level& changed) {
                changed.ghosts->push_back({static_cast<Personality>(random.below(4)), Spot::at(anyCell()),
                                           allDirections[random.below(allDirections.size())]});
            });
    }

    level.rules.preset = static_cast<Preset>(random.below(presetInfos().size()));
    for (std::size_t option = 0; option < optionFields().size(); ++option)
        if (const Field& field = optionFields()[option]; field.format < 3 && random.below(2) == 0)
            level.rules.overrides[static_cast<Option>(option)] =
                field.least + random.below(std::min(field.most - field.least, 500) + 1);
    level.table = {{1,
                    {{Column::PlayerSpeed, {40 + random.below(211)}},
                     {Column::GhostSpeed, {40 + random.below(211)}},
                     {Column::Waves, {random.below(3000), random.below(3000), random.below(3000)}}}}};
    return level;
}

/// The same with pieces and a time limit.
inline Level randomLevelWithPieces(Seed seed) {
    Level level = withRandomPieces(randomPlayableLevel(seed), seed);
    level.table.front().cells[Column::TimeLimitSeconds] = {Random(seed).below(60) * thousandths};
    return level;
}

/// The same with any goal, switches, gates, pulses, ghosts that notice, and perhaps darkness and a combo.
inline Level randomFormat3Level(Seed seed) {
    Level level = randomLevelWithPieces(seed);
    level.table.front().cells.erase(Column::TimeLimitSeconds);
    Random random(~seed);
    const auto anyDot = [&](const Level& in) {
        const std::vector<Cell> dots = cellsOf(in.maze, Tile::Dot);
        return dots[random.below(static_cast<int>(dots.size()))];
    };
    const auto tryChange = [&](auto change) {
        Level changed = level;
        change(changed);
        if (!hasErrors(validate(changed)))
            level = std::move(changed);
    };
    for (const Signal signal : allSignals) {
        const bool isPulsed = random.below(2) == 0;
        tryChange([&](Level& changed) {
            if (signalsIn(changed.maze, keyOf).has(signal))
                return;
            if (isPulsed)
                changed.rules.pulse[signal] = thousandths + random.below(3 * thousandths);
            for (int count = isPulsed ? 0 : 3; count > 0; --count)
                changed.maze[anyDot(changed)] = switchTile(signal);
        });
        for (int count = 6; count > 0; --count)
            tryChange([&](Level& changed) {
                changed.maze[anyDot(changed)] = count % 2 == 0 ? lockTile(signal) : shutterTile(signal);
            });
    }
    tryChange([&](Level& changed) {
        changed.ghosts = ghostSpecs(changed);
        changed.ghosts->push_back({.start = Spot::at(anyDot(changed)),
                                   .chase = "if seconds_unseen < 3 or signal(A) and not sees then player else patrol",
                                   .patrol = {anyDot(changed), anyDot(changed)},
                                   .sight = 1 + random.below(12)});
    });
    tryChange([&](Level& changed) {
        changed.rules.overrides[Option::Goal] = static_cast<int>(seed % goalKeys.size());
        const Goal goal = goalOf(changed.rules);
        if (goal.needsExit())
            changed.maze[anyDot(changed)] = Tile::Exit;
        if (goal.needsPoints())
            changed.rules.overrides[Option::GoalPoints] = 1 + random.below(600);
        if (goal.endsOnClock())
            changed.table.front().cells[Column::TimeLimitSeconds] = {(10 + random.below(20)) * thousandths};
    });
    level.rules.overrides[Option::Light] = random.below(2) * (leastLight + random.below(8));
    level.rules.overrides[Option::Combo] = random.below(2);
    return level;
}

} // namespace mw::test
