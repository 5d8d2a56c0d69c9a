#pragma once

#include "engine/level/generator/generator.h"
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
        if (const Field& field = optionFields()[option]; random.below(2) == 0)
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

} // namespace mw::test
