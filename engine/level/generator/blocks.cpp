#include "engine/level/generator/blocks.h"

#include <algorithm>

namespace mw {
namespace {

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

} // namespace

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

} // namespace mw
