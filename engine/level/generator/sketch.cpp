#include "engine/level/furnish.h"
#include "engine/level/generator/corridors.h"
#include "engine/level/generator/generator.h"
#include "engine/level/level.h"
#include "engine/level/move_graph.h"
#include "engine/level/placement.h"
#include "engine/level/random.h"
#include "engine/level/table.h"
#include "engine/level/validate.h"

#include <algorithm>
#include <cstdlib>

// Varied mazes: an outline that is filled with corridors, and then given pieces, a goal and a scenery.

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

/// A maze in the shape of a thing, and named after it, with dots, a house, a start and a fruit spot. Scaling can tear
/// the shape, so at an unusual size the level may have problems.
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
    const HousePlot plot{ring.front(), ring.back()};
    fillBox(inside, plot.first, plot.last, Tile::Void);
    level.maze = withCorridors(level.maze, cellsOf(inside, Tile::Floor), {.leftRight = isSymmetric}, random.next());
    plot.markMiddle(level.maze, plot.first.y, Tile::Fruit);
    plot.markMiddle(level.maze, plot.last.y, Tile::Start);
    return level;
}

struct Setting {
    std::string_view scenery;
    std::array<std::string_view, 3> adjectives;
    std::array<std::string_view, 4> props;
};

/// A list of its own, since a new scenery must not change what a seed gives.
constexpr std::array<Setting, 7> variedSettings{{
    {"neon", {"Neon", "Electric", "Midnight"}, {"star", "bolt", "star", "bolt"}},
    {"reef", {"Coral", "Sunken", "Tidal"}, {"coral", "kelp", "shell", "anchor"}},
    {"fair", {"Carnival", "Candy", "Painted"}, {"tent", "balloon", "flag", "balloon"}},
    {"hedge", {"Leafy", "Ivy", "Topiary"}, {"tree", "flower", "fountain", "tree"}},
    {"vault", {"Buried", "Granite", "Ancient"}, {"torch", "chest", "barrel", "torch"}},
    {"ice", {"Frozen", "Crystal", "Polar"}, {"crystal", "snowman", "pine", "crystal"}},
    {"pond", {"Misty", "Drifting", "Lily"}, {"lily", "reeds", "duck", "reeds"}},
}};

enum class WingGates : std::uint8_t { Keys, Switch, Pulse, None };

/// An end of the maze that a row of gates cuts off.
struct Wing {
    std::vector<Cell> gates;
    std::vector<Cell> dots;
};

class Sketcher {
public:
    Sketcher(Level& level, Random& random) : m_level(level), m_maze(level.maze), m_random(random) {}

    /// False if the maze has no room for what was drawn for it.
    bool furnish(GoalKind kind, WingGates gates) {
        for (const Cell corner : {Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const Cell place{corner.x * (m_maze.width() - 1), corner.y * (m_maze.height() - 1)};
            m_maze[std::ranges::min(freeDots(), {}, [&](Cell dot) { return distanceSquared(dot, place); })] =
                Tile::Energizer;
        }
        Cell exit = farthest(freeDots(), start());
        if (gates != WingGates::None && !addWings(gates, exit))
            return false;
        setGoal(kind, exit);
        if (gates == WingGates::None || oneIn(2))
            addPortals();
        for (int pairs = m_random.below(3) + (gates == WingGates::None ? 1 : 0); pairs > 0; --pairs)
            addArrows();
        for (int sentries = kind == GoalKind::Exit ? 2 : int{oneIn(4)}; sentries > 0; --sentries)
            addSentry(kind == GoalKind::Exit || kind == GoalKind::Ghosts);
        if (oneIn(7))
            m_level.rules.overrides[Option::Light] = 7;
        dress();
        return true;
    }

private:
    bool oneIn(int chances) { return m_random.below(chances) == 0; }
    Cell anyOf(const std::vector<Cell>& cells) { return cells[m_random.below(static_cast<int>(cells.size()))]; }
    Cell start() const { return cellsOf(m_maze, Tile::Start).front(); }
    Cell farthest(const std::vector<Cell>& cells, Cell from) const {
        const DistanceField steps = distancesFrom(m_maze, {from}, Walker::Player);
        return std::ranges::max(cells, {}, [&](Cell cell) { return steps[cell]; });
    }

    /// Plain dots outside the wings, with no piece beside them.
    std::vector<Cell> freeDots() const {
        return m_maze.cellsWhere([&](Cell cell) {
            return m_maze[cell] == Tile::Dot && std::ranges::find(m_wings, cell) == m_wings.end() &&
                   std::ranges::none_of(directionOffsets, [&](Cell step) { return isPiece(m_maze[cell + step]); });
        });
    }

    /// The deepest one on that side that stops short of the house and needs few gates. Empty if there is none.
    Wing wingToward(Direction side) const {
        const auto depthOf = [&](Cell cell) { return -cell.x * offset(side).x - cell.y * offset(side).y; };
        std::map<int, std::vector<Cell>> lines;
        for (const Cell cell : m_maze.cellsWhere([&](Cell at) { return !isSolid(m_maze[at]); }))
            lines[depthOf(cell)].push_back(cell);
        const auto isCrossed = [&](Cell cell) {
            const Exits exits = exitsFrom(m_maze, cell, Walker::Player);
            return m_maze[cell] == Tile::Dot && exits == Exits().with(side).with(opposite(side));
        };
        Wing wing;
        std::vector<Cell> passed;
        for (const auto& [depth, line] : lines) {
            if (std::ssize(passed) > edibleCount(m_maze) / 4 ||
                !std::ranges::all_of(line, [&](Cell cell) { return isEdible(m_maze[cell]); }))
                break;
            if (passed.size() >= 16 && line.size() <= 5 && std::ranges::all_of(line, isCrossed))
                wing = {line, passed};
            passed.insert(passed.end(), line.begin(), line.end());
        }
        return wing;
    }

    /// Gates two opposite ends: one holds the other's key, or one shuts as the other opens. The exit moves to the last.
    bool addWings(WingGates gates, Cell& exit) {
        const Direction side = allDirections[m_random.below(allDirections.size())];
        const Wing first = wingToward(side);
        const Wing last = wingToward(opposite(side));
        if (first.gates.empty() || last.gates.empty())
            return false;
        m_wings = first.dots;
        m_wings.insert(m_wings.end(), last.dots.begin(), last.dots.end());
        setTiles(m_maze, first.gates, gates == WingGates::Keys ? Tile::LockA : Tile::ShutterA);
        setTiles(m_maze, last.gates, gates == WingGates::Keys ? Tile::LockB : Tile::LockA);
        const auto deepestIn = [&](std::vector<Cell> dots) {
            std::erase_if(dots, [&](Cell cell) { return m_maze[cell] != Tile::Dot; });
            return farthest(dots, start());
        };
        exit = deepestIn(last.dots);
        if (gates == WingGates::Keys) {
            m_maze[farthest(freeDots(), first.gates.front())] = Tile::KeyA;
            m_maze[deepestIn(first.dots)] = Tile::KeyB;
        } else if (gates == WingGates::Switch) {
            m_maze[farthest(freeDots(), last.gates.front())] = Tile::SwitchA;
        } else {
            m_level.rules.pulse[Signal::A] = (4 + m_random.below(3)) * thousandths;
        }
        return true;
    }

    void setGoal(GoalKind kind, Cell exit) {
        const Goal goal{kind};
        if (kind != GoalKind::Dots)
            m_level.rules.overrides[Option::Goal] = static_cast<int>(kind);
        if (goal.needsExit())
            m_maze[exit] = Tile::Exit;
        if (goal.needsPoints())
            m_level.rules.overrides[Option::Combo] = 1;
        if (goal.needsGhosts() || kind == GoalKind::Exit)
            setCell(m_level.table, 1, Column::ReleaseDots, {0, 0, 0, 0});
    }

    void addPortals() {
        std::vector<Cell> bends = freeDots();
        std::erase_if(bends, [&](Cell cell) {
            const Exits exits = exitsFrom(m_maze, cell, Walker::Player);
            return exits.count() != 2 || exits.has(opposite(exits.first()));
        });
        if (bends.empty())
            return;
        const Cell one = farthest(bends, anyOf(bends));
        setTiles(m_maze, {one, farthest(bends, one)}, Tile::Portal1);
    }

    /// One in a straight stretch, and its mirror image if that fits.
    void addArrows() {
        const Direction way = allDirections[m_random.below(allDirections.size())];
        std::vector<Cell> straight = freeDots();
        std::erase_if(straight, [&](Cell cell) {
            return exitsFrom(m_maze, cell, Walker::Player) != Exits().with(way).with(opposite(way));
        });
        if (straight.empty())
            return;
        const Cell one = anyOf(straight);
        const Cell twin{m_maze.width() - 1 - one.x, one.y};
        if (std::abs(twin.x - one.x) > 3 && std::ranges::count(straight, twin) > 0)
            m_maze[twin] = arrowTile(isHorizontal(way) ? opposite(way) : way);
        m_maze[one] = arrowTile(way);
    }

    /// Unless it is extra, the sentry takes the last ghost's place.
    void addSentry(bool isExtra) {
        std::vector<Cell> posts = freeDots();
        const Cell player = start();
        const int clearance = distanceSquared(farthest(posts, player), player) / 2;
        std::erase_if(posts, [&](Cell cell) { return distanceSquared(cell, player) < clearance; });
        const Cell post = anyOf(posts);
        m_level.ghosts = ghostSpecs(m_level);
        if (!isExtra)
            m_level.ghosts->pop_back();
        m_level.ghosts->push_back({.personality = Personality::Wanderer,
                                   .start = Spot::at(post),
                                   .chase = "if seconds_unseen < 3 then player else patrol",
                                   .patrol = {post, farthest(freeDots(), post)}});
    }

    /// The props stand apart, outside the outline.
    void dress() {
        const Setting& setting = variedSettings[m_random.below(variedSettings.size())];
        m_level.scenery = setting.scenery;
        m_level.name = std::string(setting.adjectives[m_random.below(setting.adjectives.size())]) + " " + m_level.name;
        const DistanceField fromWalls = floodFrom(m_maze, cellsOf(m_maze, Tile::Wall), [](Cell) { return true; });
        std::vector<Cell> places = m_maze.cellsWhere(
            [&](Cell cell) { return m_maze[cell] == Tile::Void && fromWalls[cell] > 1 && m_maze.isInner(cell); });
        while (!places.empty() && m_level.props.size() < 8) {
            const Cell place = anyOf(places);
            m_level.props.push_back({place, std::string(setting.props[m_level.props.size() % setting.props.size()])});
            std::erase_if(places, [&](Cell cell) { return distanceSquared(cell, place) < 6 * 6; });
        }
    }

    Level& m_level;
    Maze& m_maze;
    Random& m_random;
    std::vector<Cell> m_wings;
};

} // namespace

Level sketchVaried(GoalKind kind, Random& random, Cell size) {
    // Without two keys to fetch, an exit would be a short walk.
    const WingGates gates = kind == GoalKind::Exit ? WingGates::Keys : static_cast<WingGates>(random.below(4));
    for (;;) {
        Level level = outlinedLevel(size.x, size.y, random);
        if (validate(level).empty() && Sketcher(level, random).furnish(kind, gates) &&
            validate(withGhostPace(level, 100)).empty())
            return withGhostPace(std::move(level), 100);
    }
}

Level withGhostPace(Level level, int percent) {
    // The rounds in which the preset's speeds change.
    for (const TableRound round : std::array<TableRound, 3>{1, 2, 5}) {
        const int speed = presetValues(level.rules.preset, Column::GhostSpeed, round, 0).front() * percent / 100;
        setCell(level.table, round, Column::GhostSpeed, {speed});
        setCell(level.table, round, Column::ElroySpeed, {speed + 5, speed + 10});
    }
    const Goal goal = goalOf(level.rules);
    if (goal.needsPoints())
        level.rules.overrides[Option::GoalPoints] = (percent - 50) * 100;
    if (goal.endsOnClock())
        setCell(level.table, 1, Column::TimeLimitSeconds, {(goal.needsPoints() ? 60 : percent / 12 * 5) * thousandths});
    if (goal.needsGhosts() || goal.kind == GoalKind::Exit)
        setCell(level.table, 1, Column::FrightSeconds,
                {((goal.needsGhosts() ? 155 : 135) - percent) / 10 * thousandths});
    return level;
}

Campaign generateVariedCampaign(Seed seed) {
    Random random(seed);
    Campaign campaign{"Endless run", {}};
    // By goal, a pace at which the regular bot mostly clears round 1. Tuning each maze would take seconds.
    constexpr std::array paces{68, 96, 66, 66, 96, 66};
    for (int index = 0; index < maxCampaignLevels; ++index) {
        const int goal = index == 0 ? 0 : random.below(paces.size());
        const Level level = sketchVaried(static_cast<GoalKind>(goal), random);
        campaign.levels.push_back(withGhostPace(level, paces[goal] + std::min(index, 15)));
    }
    return campaign;
}

} // namespace mw
