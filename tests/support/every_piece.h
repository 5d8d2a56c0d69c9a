#pragma once

#include "engine/level/level.h"
#include "engine/level/rules.h"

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

/// With four ghosts whose rules are all written out, and none as a personality has it.
inline Level withWrittenGhosts(Level level) {
    level.ghosts.emplace();
    for (const char* rule : {"player - 4 * facing", "if distance(self, [13, 23]) < 6 then player else [13, 23]",
                             "if dots_left > 100 then 2 * self - player else 2 * (player + 3 * facing) - hunter",
                             "if distance(self, player) < 5 then random else [27, 30] - player"})
        level.ghosts->push_back({.personality = static_cast<Personality>(level.ghosts->size()),
                                 .speed = 95,
                                 .chase = rule,
                                 .scatter = rule});
    return level;
}

/// everyPieceLevel() with all of format 3 too: a key, two switches and a pulse, an exit, two ghosts that look, darkness
/// and a combo.
inline Level everythingLevel() {
    Level level = everyPieceLevel();
    for (const auto& [cell, tile] : {std::pair{Cell{17, 5}, Tile::SwitchB},
                                     {{1, 9}, Tile::SwitchC},
                                     {{17, 9}, Tile::Exit},
                                     {{2, 3}, Tile::ShutterB},
                                     {{16, 11}, Tile::ShutterC},
                                     {{12, 13}, Tile::ShutterD}})
        level.maze[cell] = tile;
    level.rules.pulse[Signal::D] = 4 * thousandths;
    level.rules.overrides[Option::Goal] = static_cast<int>(GoalKind::DotsThenExit);
    level.rules.overrides[Option::Light] = 5;
    level.rules.overrides[Option::Combo] = 1;
    level.ghosts = {
        {.chase = "if seconds_unseen < 3 or signal(B) then player else patrol",
         .patrol = {{1, 11}, {17, 3}},
         .sight = 6},
        {.personality = Personality::Ambusher, .chase = "if sees and not signal(C) then player else random"},
        {.personality = Personality::Flanker},
        {.personality = Personality::Wanderer}};
    return level;
}

} // namespace mw::test
