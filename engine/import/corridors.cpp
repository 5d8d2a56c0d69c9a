#include "engine/import/corridors.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace mw {
namespace {

constexpr int maxTriedSymbols = 96;
constexpr int maxSeedSymbols = 4;
constexpr int growthRounds = 3;

bool isCorridorMeaning(Meaning meaning) {
    return meaning != Meaning::Wall && meaning != Meaning::Void && meaning != Meaning::Door &&
           meaning != Meaning::House;
}

/// Whether the cell is one of a square of four marked ones.
bool isInSquare(const Grid<char>& marks, Cell cell) {
    constexpr std::array<Cell, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    return std::ranges::any_of(corners, [&](Cell step) {
        const Cell far = cell + step;
        return marks.contains(far) && marks[far] != 0 && marks[{far.x, cell.y}] != 0 && marks[{cell.x, far.y}] != 0;
    });
}

/// Corridors that start as one symbol, and take in each other symbol that makes them longer rather than wider.
class CorridorGrowth {
public:
    CorridorGrowth(const SymbolMap& map, int seed)
        : m_map(map), m_isOpen(map.patches.size()), m_reach(map.owners.width(), map.owners.height()) {
        for (int index = 0; index < std::ssize(map.patches); ++index) {
            const SymbolPatch& patch = map.patches[index];
            m_isOpen[index] = patch.fixed ? isCorridorMeaning(*patch.fixed) : index == seed;
        }
        enter(footholds(map.patches[seed].cells));
        bool hasGrown = true;
        for (int round = 0; round < growthRounds && hasGrown; ++round) {
            hasGrown = false;
            for (int index = 0; index < map.triedCount(); ++index)
                hasGrown = tryToOpen(index) || hasGrown;
        }
        openStrays();
    }

    Corridors largestPart() const {
        Grid<char> left = m_reach;
        const auto take = [&](Cell cell) { return std::exchange(left[cell], 0) != 0; };
        std::vector<Cell> largest;
        left.forEachCell([&](Cell cell) {
            if (!take(cell))
                return;
            if (std::vector<Cell> part = m_map.spread({cell}, take); part.size() > largest.size())
                largest = std::move(part);
        });
        for (const Cell cell : largest)
            left[cell] = 1;
        return {m_isOpen, std::move(left)};
    }

private:
    /// The thin ones, if there are many: the same symbol may fill the house, which a wall piece would then seem to
    /// join.
    std::vector<Cell> footholds(const std::vector<Cell>& cells) const {
        Grid<char> marks(m_reach.width(), m_reach.height());
        for (const Cell cell : cells)
            marks[cell] = 1;
        std::vector<Cell> thin = cells;
        std::erase_if(thin, [&](Cell cell) { return isInSquare(marks, cell); });
        return 5 * thin.size() >= cells.size() ? thin : cells;
    }

    /// Returns all that came into reach.
    std::vector<Cell> enter(const std::vector<Cell>& cells) {
        for (const Cell cell : cells)
            m_reach[cell] = 1;
        return m_map.spread(
            cells, [&](Cell next) { return m_isOpen[m_map.owners[next]] && std::exchange(m_reach[next], 1) == 0; });
    }

    std::vector<Cell> exitsOf(Cell cell) const {
        std::vector<Cell> exits = m_map.around(cell);
        std::erase_if(exits, [&](Cell next) { return m_reach[next] == 0; });
        return exits;
    }

    std::vector<Cell> contactsOf(int index) const {
        std::vector<Cell> contacts;
        if (m_isOpen[index])
            return contacts;
        for (const Cell cell : m_map.patches[index].cells)
            if (!exitsOf(cell).empty())
                contacts.push_back(cell);
        return contacts;
    }

    /// A dead end of one cell, off a corridor that goes on without it.
    bool isNotch(Cell cell) const {
        const std::vector<Cell> exits = exitsOf(cell);
        if (exits.size() != 1 || exitsOf(exits.front()).size() < 3)
            return false;
        const Cell onward = cell + cell - exits.front();
        const Cell size{m_reach.width(), m_reach.height()};
        const Cell wrapped{(onward.x + size.x) % size.x, (onward.y + size.y) % size.y};
        return onward == wrapped || m_map.owners[wrapped] != m_map.owners[cell];
    }

    /// As the outer wall does. A tunnel only meets the edge.
    bool runsAlongEdge(Cell cell) const {
        const auto isLikeAtEdge = [&](Cell next) {
            return m_map.isAtEdge(next) && m_map.owners[next] == m_map.owners[cell];
        };
        return m_map.isAtEdge(cell) && std::ranges::any_of(m_map.around(cell), isLikeAtEdge);
    }

    bool tryToOpen(int index) {
        const std::vector<Cell> contacts = contactsOf(index);
        if (contacts.empty() || m_map.patches[index].fixed)
            return false;
        m_isOpen[index] = true;
        const std::vector<Cell> added = enter(contacts);
        const auto isThin = [&](Cell cell) {
            return !isInSquare(m_reach, cell) && !isNotch(cell) && !runsAlongEdge(cell);
        };
        const auto thinContacts = std::ranges::count_if(contacts, isThin);
        const auto wideContacts = std::ssize(contacts) - thinContacts;
        const auto thin = std::ranges::count_if(added, isThin);
        // A door post would do that too, and the door itself is found later.
        const bool opensRoom = m_map.patches[index].cells.size() <= 2 && std::ssize(added) > 3 * thin;
        if (thin + thinContacts > 2 * wideContacts && !opensRoom)
            return true;
        m_isOpen[index] = false;
        for (const Cell cell : added)
            m_reach[cell] = 0;
        return false;
    }

    /// A mark in a room makes no corridor longer, so it is told by not being a part of a wall.
    void openStrays() {
        std::size_t walling = 0;
        std::size_t byOneSymbol = 0;
        for (int index = 0; index < m_map.triedCount(); ++index) {
            const std::size_t contacts = contactsOf(index).size();
            walling += contacts;
            byOneSymbol = std::max(byOneSymbol, contacts);
        }
        const bool hasOneWall = 5 * byOneSymbol >= 4 * walling;
        const auto isAtEdge = [&](Cell cell) { return m_map.isAtEdge(cell); };
        const auto isLoose = [&](Cell cell) { return exitsOf(cell).size() > 1 && !continuesWall(cell); };
        for (int index = 0; index < m_map.triedCount(); ++index) {
            const SymbolPatch& patch = m_map.patches[index];
            if (patch.fixed || std::ssize(patch.cells) > std::max(8, m_reach.size() / 60) ||
                std::ranges::any_of(patch.cells, isAtEdge))
                continue;
            const std::vector<Cell> contacts = contactsOf(index);
            if (hasOneWall ? standsFree(contacts) : std::ranges::any_of(contacts, isLoose)) {
                m_isOpen[index] = true;
                enter(contacts);
            }
        }
    }

    /// Whether a corridor runs along both the cell and a closed neighbor of another symbol.
    bool continuesWall(Cell cell) const {
        return std::ranges::any_of(m_map.around(cell), [&](Cell next) {
            const auto runsAlong = [&](Cell exit) {
                const Cell beside = exit + next - cell;
                return m_reach.contains(beside) && m_reach[beside] != 0 && beside != cell;
            };
            return m_reach[next] == 0 && m_map.owners[next] != m_map.owners[cell] &&
                   std::ranges::any_of(exitsOf(cell), runsAlong);
        });
    }

    /// A door has corridor on one side only, and is all in one place.
    bool standsFree(const std::vector<Cell>& cells) const {
        return std::ranges::any_of(
            cells, [&](Cell cell) { return exitsOf(cell).size() > 1 || distanceSquared(cell, cells.front()) > 16; });
    }

    const SymbolMap& m_map;
    std::vector<bool> m_isOpen;
    Grid<char> m_reach;
};

int corridorMerit(const SymbolMap& map, const Grid<char>& reach) {
    int merit = 0;
    for (const Cell cell : reach.cellsWhere([&](Cell each) { return reach[each] != 0; })) {
        const auto exits = std::ranges::count_if(map.around(cell), [&](Cell next) { return reach[next] != 0; });
        if (map.isAtEdge(cell))
            merit -= 3;
        else if (isInSquare(reach, cell))
            merit += 1;
        else if (exits > 1)
            merit += 4;
    }
    return merit;
}

} // namespace

SymbolMap::SymbolMap(const SymbolGrid& grid, const CellLegend& given) : owners(grid.width, grid.height) {
    for (const QString& symbol : grid.symbols) {
        const bool isSaid = given.otherwise || given.meanings.contains(symbol) || grid.known.meanings.contains(symbol);
        patches.push_back({symbol, {}, isSaid ? meaningOf(symbol, grid, given) : std::nullopt});
    }
    owners.forEachCell([&](Cell cell) { patches[grid.cells[grid.indexOf(cell)]].cells.push_back(cell); });
    std::ranges::stable_sort(patches, std::greater{}, [](const SymbolPatch& patch) { return patch.cells.size(); });
    for (int index = 0; index < std::ssize(patches); ++index)
        for (const Cell cell : patches[index].cells)
            owners[cell] = index;
}

bool SymbolMap::isAtEdge(Cell cell) const {
    return cell.x == 0 || cell.y == 0 || cell.x == owners.width() - 1 || cell.y == owners.height() - 1;
}

std::vector<Cell> SymbolMap::around(Cell cell) const {
    std::vector<Cell> cells;
    cells.reserve(allDirections.size());
    for (const Direction direction : allDirections)
        if (owners.contains(cell + offset(direction)))
            cells.push_back(cell + offset(direction));
    return cells;
}

int SymbolMap::triedCount() const {
    return std::min(static_cast<int>(patches.size()), maxTriedSymbols);
}

Corridors findCorridors(const SymbolMap& map) {
    Corridors best{std::vector<bool>(map.patches.size()), {map.owners.width(), map.owners.height()}};
    std::optional<int> bestMerit;
    for (int seed = 0, tried = 0; seed < map.triedCount() && tried < maxSeedSymbols; ++seed) {
        const SymbolPatch& patch = map.patches[seed];
        const auto atEdge = std::ranges::count_if(patch.cells, [&](Cell cell) { return map.isAtEdge(cell); });
        if (patch.fixed ? !isCorridorMeaning(*patch.fixed) : 3 * atEdge > 2 * std::ssize(patch.cells))
            continue;
        // A mark or two cannot be what fills the corridors.
        if (tried++ > 0 && patch.cells.size() * 20 < map.patches.front().cells.size())
            break;
        Corridors corridors = CorridorGrowth(map, seed).largestPart();
        if (const int merit = corridorMerit(map, corridors.reach); !bestMerit || merit > *bestMerit) {
            bestMerit = merit;
            best = std::move(corridors);
        }
    }
    return best;
}

} // namespace mw
