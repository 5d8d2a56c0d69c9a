#include "engine/level/generator/generator.h"

#include "engine/level/generator/corridors.h"
#include "engine/level/maze.h"

#include <algorithm>
#include <cstdlib>

// Plain mazes: a plan of wall blocks, the corridors that are carved between them, and a name and colors.

namespace mw {
namespace {

/// Names one wall block of a generated maze.
enum class Block : std::int32_t { Outside = -2, Undecided = -1, House = 0 };

/// A coarse grid of plots, grouped into blocks with left-right symmetry. Corridors run wherever two blocks meet. A
/// border never just stops, so the maze has no dead end; no block is large enough to ring another, so it is connected.
struct BlockPlan {
    Grid<Block> plots;
    /// The house is three plots wide and two high, in the middle columns.
    int houseRow = 0;

    Block at(Cell plot) const { return plots.contains(plot) ? plots[plot] : Block::Outside; }
    int middleColumn() const { return plots.width() / 2; }
};

/// Seven plots is the most that cannot enclose another.
constexpr int largestBlock = 7;

/// Works on the left half and the middle column; mirror() then completes the plan.
class BlockGrower {
public:
    BlockGrower(BlockPlan& plan, Random& random) : m_plan(plan), m_random(random), m_middle(plan.middleColumn()) {}

    /// Bays in the sides, and sometimes in the corners and the top, give the maze an outline of its own.
    void cutBays() {
        const int rows = m_plan.plots.height();
        for (int y = 1 + m_random.below(3); y < rows - 3; y += 4 + m_random.below(3)) {
            if (m_random.below(3) == 0)
                continue;
            m_plan.plots[{0, y + 1}] = Block::Outside;
            if (m_random.below(3) != 0 && y + 2 < rows - 2)
                m_plan.plots[{0, y + 2}] = Block::Outside;
        }
        if (m_random.below(3) == 0)
            m_plan.plots[{0, 0}] = Block::Outside;
        if (m_random.below(4) == 0)
            m_plan.plots[{0, rows - 1}] = Block::Outside;
        if (m_random.below(2) == 0)
            m_plan.plots[{m_middle - 2 * m_random.below(2), 0}] = Block::Outside;
    }

    void growAll() {
        for (int x = m_middle; x >= 0; --x)
            for (int y = 0; y < m_plan.plots.height(); ++y)
                if (isFree({x, y}))
                    grow({x, y});
        for (std::vector<Cell>& block : m_blocks)
            if (block.size() == 1 && m_random.below(4) != 0)
                joinNeighbor(block);
    }

    void mirror() {
        const int twinOffset = static_cast<int>(m_blocks.size());
        m_plan.plots.forEachCell([&](Cell plot) {
            if (plot.x >= m_middle)
                return;
            const Block block = m_plan.plots[plot];
            const bool hasTwin = block > Block::House && !straddles(membersOf(block));
            m_plan.plots[{2 * m_middle - plot.x, plot.y}] =
                hasTwin ? static_cast<Block>(static_cast<int>(block) + twinOffset) : block;
        });
    }

private:
    bool isFree(Cell plot) const { return plot.x <= m_middle && m_plan.at(plot) == Block::Undecided; }
    Block nameOf(const std::vector<Cell>& block) const { return static_cast<Block>(&block - m_blocks.data() + 1); }
    std::vector<Cell>& membersOf(Block block) { return m_blocks[static_cast<std::size_t>(block) - 1]; }

    bool straddles(const std::vector<Cell>& block) const {
        return std::ranges::any_of(block, [this](Cell plot) { return plot.x == m_middle; });
    }

    /// Counts the mirror image too, where the two are one block.
    int fullSize(const std::vector<Cell>& block) const {
        const auto aside = std::ranges::count_if(block, [this](Cell plot) { return plot.x < m_middle; });
        return static_cast<int>(std::ssize(block) + (straddles(block) ? aside : 0));
    }

    void grow(Cell first) {
        constexpr std::array sizes{2, 2, 2, 3, 3, 3, 3, 4, 4, 4};
        const int wanted = sizes[m_random.below(sizes.size())];
        std::vector<Cell>& block = m_blocks.emplace_back(1, first);
        m_plan.plots[first] = nameOf(block);
        while (fullSize(block) < wanted) {
            std::vector<Cell> choices;
            for (const Cell plot : block)
                for (const Direction direction : allDirections)
                    if (isFree(plot + offset(direction)))
                        choices.push_back(plot + offset(direction));
            if (choices.empty())
                return;
            block.push_back(choices[m_random.below(static_cast<int>(choices.size()))]);
            m_plan.plots[block.back()] = nameOf(block);
        }
    }

    /// Too many single plots look like a grid.
    void joinNeighbor(std::vector<Cell>& single) {
        const Cell plot = single.front();
        for (const Direction direction : allDirections) {
            const Cell next = plot + offset(direction);
            if (next.x > m_middle || m_plan.at(next) <= Block::House)
                continue;
            std::vector<Cell>& host = membersOf(m_plan.at(next));
            host.push_back(plot);
            if (fullSize(host) <= (straddles(host) ? largestBlock - 1 : 4)) {
                m_plan.plots[plot] = nameOf(host);
                single.clear();
                return;
            }
            host.pop_back();
        }
    }

    BlockPlan& m_plan;
    Random& m_random;
    int m_middle;
    std::vector<std::vector<Cell>> m_blocks;
};

/// `columns` is odd and at least 7; `rows` is at least 6.
BlockPlan planBlocks(int columns, int rows, Random& random) {
    BlockPlan plan{Grid<Block>(columns, rows, Block::Undecided), (rows - 2 - random.below(2)) / 2};
    for (const Cell plot : {Cell{0, 0}, {-1, 0}, {0, 1}, {-1, 1}})
        plan.plots[Cell{plan.middleColumn(), plan.houseRow} + plot] = Block::House;
    BlockGrower grower(plan, random);
    grower.cutBays();
    grower.growAll();
    grower.mirror();
    return plan;
}

/// The lines that corridors may run on, from 1 to 1 + span. Small mazes get thinner walls, to have enough blocks.
std::vector<int> latticeLines(int span, int leastGaps, Random& random) {
    const int gaps = std::max(leastGaps, span / 3);
    std::vector<int> lines{1};
    for (int gap = 0, spare = span % gaps; gap < gaps; ++gap) {
        // Thin walls go first, which keeps them away from the house.
        const int draw = span / gaps < 3 ? gaps - gap - 1 : random.below(gaps - gap);
        const int extra = draw < spare ? 1 : 0;
        spare -= extra;
        lines.push_back(lines.back() + span / gaps + extra);
    }
    return lines;
}

std::vector<int> mirroredLines(int width, Random& random) {
    const int middleGap = width % 2 == 0 ? 3 : width < 25 ? 2 : 4;
    const int span = (width - 3 - middleGap) / 2;
    std::vector<int> lines = latticeLines(span, std::max(3, (span + random.below(2)) / 3), random);
    for (std::size_t line = lines.size(); line-- > 0;)
        lines.push_back(width - 1 - lines[line]);
    return lines;
}

/// Plans blocks, and carves the corridors between them with a house, tunnels, energizers, a start and a fruit spot.
class Carver {
public:
    Carver(int width, int height, Random& random)
        : m_random(random), m_maze(width, height, Tile::Wall), m_xs(mirroredLines(width, random)),
          m_ys(latticeLines(height - 3, 7, random)),
          m_plan(planBlocks(static_cast<int>(m_xs.size()) - 1, static_cast<int>(m_ys.size()) - 1, random)) {}

    Maze carve() {
        carveCorridors();
        carveTunnels();
        buildHouse();
        placeStart();
        placeEnergizer({0, m_maze.height() / 8});
        placeEnergizer({0, m_maze.height() * 4 / 5});
        hollowBays();
        return m_maze;
    }

private:
    /// The top left corner of a plot.
    Cell cornerOf(Cell plot) const { return {m_xs[plot.x], m_ys[plot.y]}; }

    void setMirrored(Cell cell, Tile tile) { m_maze[cell] = m_maze[{m_maze.width() - 1 - cell.x, cell.y}] = tile; }
    Cell middleOf(int y) const { return {m_maze.width() / 2, y}; }

    void carveCorridors() {
        for (int y = 0; y < std::ssize(m_ys); ++y) {
            for (int x = 0; x < std::ssize(m_xs); ++x) {
                if (m_plan.at({x, y}) != m_plan.at({x, y - 1}))
                    fillBox(m_maze, cornerOf({x, y}), cornerOf({x + 1, y}), Tile::Dot);
                if (m_plan.at({x, y}) != m_plan.at({x - 1, y}))
                    fillBox(m_maze, cornerOf({x, y}), cornerOf({x, y + 1}), Tile::Dot);
            }
        }
    }

    /// One for each stretch of the side, through a bay if the stretch has one that is deep enough.
    void carveTunnels() {
        const int lines = m_plan.plots.height() - 1;
        const int count = std::max(1, (lines + m_random.below(8)) / 7);
        for (int tunnel = 0; tunnel < count; ++tunnel) {
            const int first = 2 + lines * tunnel / count;
            const int end = lines * (tunnel + 1) / count;
            int line = first + m_random.below(end - first);
            for (int other = first; other < end; ++other)
                if (m_maze[cornerOf({0, other})] == Tile::Wall)
                    line = other;
            for (Cell cell{0, m_ys[line]}; m_maze[cell] == Tile::Wall; ++cell.x)
                setMirrored(cell, Tile::Tunnel);
        }
    }

    void buildHouse() {
        const Cell first = cornerOf({m_plan.middleColumn() - 1, m_plan.houseRow});
        const Cell last = cornerOf({m_plan.middleColumn() + 2, m_plan.houseRow + 2});
        fillBox(m_maze, first, last, Tile::Floor);
        fillBox(m_maze, first + Cell{1, 1}, last - Cell{1, 1}, Tile::Wall);
        fillBox(m_maze, first + Cell{2, 2}, last - Cell{2, 2}, Tile::House);
        setMirrored(middleOf(first.y + 1), Tile::Door);
        setMirrored(middleOf(last.y), Tile::Fruit);
    }

    /// The first crossing of the middle that is two plots below the house. The bottom corridor always is one.
    void placeStart() {
        int line = std::min(m_plan.houseRow + 4, m_plan.plots.height());
        while (m_maze[middleOf(m_ys[line])] != Tile::Dot)
            ++line;
        setMirrored(middleOf(m_ys[line]), Tile::Start);
    }

    void placeEnergizer(Cell near) {
        const auto remoteness = [near](Cell cell) { return 2 * std::abs(cell.x - near.x) + std::abs(cell.y - near.y); };
        setMirrored(std::ranges::min(cellsOf(m_maze, Tile::Dot), {}, remoteness), Tile::Energizer);
    }

    /// Leaves only the wall that lines a corridor.
    void hollowBays() {
        for (const Cell plot : m_plan.plots.cellsWhere([this](Cell at) { return m_plan.at(at) == Block::Outside; })) {
            const Cell first = cornerOf(plot) - Cell{1, 1};
            const Cell last = cornerOf(plot + Cell{1, 1}) + Cell{1, 1};
            for (int y = first.y; y <= last.y; ++y)
                for (int x = first.x; x <= last.x; ++x)
                    if (isBuried(m_maze, {x, y}))
                        m_maze[{x, y}] = Tile::Void;
        }
    }

    Random& m_random;
    Maze m_maze;
    std::vector<int> m_xs;
    std::vector<int> m_ys;
    BlockPlan m_plan;
};

struct Tint {
    std::string_view name;
    std::uint32_t wall;
};

Rgb dimmed(std::uint32_t color, std::uint32_t divisor) {
    std::uint32_t result = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        result |= (((color >> shift) & 0xffU) / divisor) << shift;
    return Rgb{result};
}

void nameAndTint(Level& level, Random& random) {
    constexpr std::array<Tint, 8> tints{{{"Amber", 0xf0a63c},
                                         {"Jade", 0x3ad29f},
                                         {"Cobalt", 0x4f86ff},
                                         {"Violet", 0xa678ff},
                                         {"Coral", 0xff7d6b},
                                         {"Glacier", 0x62cdf0},
                                         {"Moss", 0x93cf4e},
                                         {"Orchid", 0xe873d0}}};
    constexpr std::array<std::string_view, 12> places{"Cloister", "Bazaar", "Foundry", "Garden",  "Harbor", "Vault",
                                                      "Terrace",  "Warren", "Citadel", "Gallery", "Depot",  "Hollow"};
    const Tint& tint = tints[random.below(tints.size())];
    level.name.append(tint.name).append(" ").append(places[random.below(places.size())]);
    level.colors = {{ColorRole::Wall, Rgb{tint.wall}},
                    {ColorRole::WallFill, dimmed(tint.wall, 5)},
                    {ColorRole::Background, dimmed(tint.wall, 18)}};
}

} // namespace

Level generateLevel(Seed seed, int width, int height) {
    Random random(seed);
    Level level;
    nameAndTint(level, random);
    level.maze = Carver(width, height, random).carve();
    return level;
}

Campaign generateCampaign(Seed seed) {
    Random random(seed);
    Campaign campaign{"Endless run", {}};
    for (int index = 0; index < maxCampaignLevels; ++index) {
        const int shortfall = 3 * std::max(0, 2 - index);
        campaign.levels.push_back(
            generateLevel(random.next(), usualMazeWidth - shortfall, usualMazeHeight - shortfall));
    }
    return campaign;
}

} // namespace mw
