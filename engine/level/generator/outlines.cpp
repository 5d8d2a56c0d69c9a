#include "engine/level/generator/outlines.h"

#include "engine/level/furnish.h"
#include "engine/level/generator/corridors.h"

#include <algorithm>

namespace mw {
namespace {

constexpr Cell outlinePlots{11, 10};
constexpr int outlinesAcross = 8;
constexpr std::array<std::string_view, 16> outlineNames{
    "Heart", "Crown", "Fish", "Toadstool", "Rocket", "Castle", "Butterfly", "Hourglass",
    "Cat",   "Skull", "Star", "Pine",      "Trophy", "Duck",   "Anchor",    "Boat"};
/// A character is a plot, with corridors on its edges. The house covers an H, the plot below and those beside them.
constexpr std::string_view outlineSheet = R"(
.###...###. #....#....# .....##.... ...#####... .....#..... ##..###..## ###.....### ###########
#####.##### #....#....# .....####.. .#########. ....###.... ##..###..## ####...#### .#########.
########### ##..###..## #...######. #####H##### ...#####... ##..###..## ####...#### ..#######..
#####H##### ##..###..## ##..####### ########### ...##H##... ########### ########### ...#####...
########### ########### #######H### ########### ...#####... #####H##### ...##H##... ....#H#....
.#########. .####H####. ########### ....###.... ...#####... ########### ...#####... ....###....
..#######.. .#########. ##..####### ....###.... .#########. ########### .#########. ...#####...
...#####... ..#######.. #...######. ....###.... ########### ####...#### .#########. ..#######..
....###.... ..#######.. .....####.. ...#####... ##..###..## ####...#### .###...###. .#########.
.....#..... ..#######.. .....##.... ...#####... ##.......## ####...#### .##.....##. ###########
#.........# ..#######.. .....#..... .....#..... ########### ..###...... ....###.... .....#.....
##.......## .#########. .....#..... .....#..... #..#####..# .#####..... ....###.... .....###...
###.....### ########### ....###.... ....###.... #..##H##..# ######..... ..#######.. .....####..
########### ##..###..## ########### ...#####... ########### ..###.....# ....###.... .....#####.
##..###..## ##..###..## .####H####. ...#####... ..#######.. ..###....## ....#H#.... .....#.....
##..###..## #####H##### ..#######.. ..###H###.. ...#####... .########## #...###...# .....#.....
#####H##### .#########. ...#####... .#########. ....###.... .#####H#### ##..###..## #####H#####
########### ...#####... ..#######.. ########### ....###.... .########## ########### ###########
.#########. ...#####... .###...###. ....###.... ..#######.. ..########. .#########. .#########.
...#####... ...#.#.#... .##.....##. ....###.... ..#######.. ...######.. ....###.... ..#######..)";

char plotOfOutline(int outline, Cell plot) {
    const int row = outline / outlinesAcross * outlinePlots.y + plot.y;
    return outlineSheet[1 + (row * outlinesAcross + outline % outlinesAcross) * (outlinePlots.x + 1) + plot.x];
}

} // namespace

Level outlinedLevel(int width, int height, Random& random) {
    const int outline = random.below(outlineNames.size());
    const bool isFlipped = random.below(2) == 0;
    const std::vector<int> xs = corridorLines(1, width - 2);
    const std::vector<int> ys = corridorLines(1, height - 2);
    const Cell plots{static_cast<int>(xs.size()) - 1, static_cast<int>(ys.size()) - 1};
    Level level{.name = std::string(outlineNames[outline]), .maze = Maze(width, height, Tile::Void)};
    Maze inside = level.maze;
    Cell house{width / 2, height / 2};
    for (int y = 0; y < plots.y; ++y) {
        for (int x = 0; x < plots.x; ++x) {
            const Cell drawn{(2 * x + 1) * outlinePlots.x / (2 * plots.x),
                             (2 * y + 1) * outlinePlots.y / (2 * plots.y)};
            const char mark = plotOfOutline(outline, {isFlipped ? outlinePlots.x - 1 - drawn.x : drawn.x, drawn.y});
            if (mark == '.')
                continue;
            fillBox(level.maze, {xs[x] - 1, ys[y] - 1}, {xs[x + 1] + 1, ys[y + 1] + 1}, Tile::Wall);
            fillBox(inside, {xs[x], ys[y]}, {xs[x + 1], ys[y + 1]}, Tile::Floor);
            if (mark == 'H' && 2 * drawn.x + 1 != outlinePlots.x)
                house.x = (xs[x] + xs[x + 1] + 1) / 2;
            if (mark == 'H')
                house.y = ys[y + 1];
        }
    }
    const bool isSymmetric =
        inside.cellsWhere([&](Cell at) { return inside[at] != inside[{width - 1 - at.x, at.y}]; }).empty();
    level = withHouseStamped(std::move(level), house);
    const std::vector<Cell> ring = cellsOf(level.maze, Tile::Floor);
    fillBox(inside, ring.front(), ring.back(), Tile::Void);
    level.maze = withCorridors(level.maze, cellsOf(inside, Tile::Floor), {.leftRight = isSymmetric}, random.next());
    const int across = ring.front().x + ring.back().x;
    fillBox(level.maze, {across / 2, ring.front().y}, {(across + 1) / 2, ring.front().y}, Tile::Fruit);
    fillBox(level.maze, {across / 2, ring.back().y}, {(across + 1) / 2, ring.back().y}, Tile::Start);
    return level;
}

} // namespace mw
