#pragma once

#include "engine/level/level.h"

namespace mw::test {

/// Four ghosts, two portal pairs, arrows of all four ways, four keys with their locks, a wandering fruit and a clock.
inline Level everyPieceLevel() {
    Level level;
    level.maze = *mazeFromRows({
        "###################",
        "#o..a..>.#...<..1o#",
        "#.##.###.#.###.##.#",
        "#.......A...B.....#",
        "#.##.#.#####.#.##.#",
        "#2...#...#...#...b#",
        "####^###.#.###v####",
        "T......     ......T",
        "####.# ##-## #.####",
        "#c...# #HHH# #...d#",
        "#.##.# ##### #.##.#",
        "#....C   F   D....#",
        "#.##.###.#.###.##.#",
        "#o1......P......2o#",
        "###################",
    });
    level.rules.overrides[Option::Fruit] = static_cast<int>(FruitMotion::Wandering);
    level.table.push_back({1, {{Column::TimeLimitSeconds, {maxSeconds}}}});
    return level;
}

} // namespace mw::test
