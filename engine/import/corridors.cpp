#include "engine/import/corridors.h"

#include "engine/level/move_graph.h"

#include <functional>
#include <utility>

namespace mw {
namespace {

constexpr int maxSeedSymbols = 4;
constexpr int growthRounds = 3;

bool isCorridorMeaning(Meaning meaning) {
    return meaning != Meaning::Wall && meaning != Meaning::Void && meaning != Meaning::Door &&
           meaning != Meaning::House;
}

bool isFloorAt(const Maze& maze, Cell cell) {
    return maze.contains(cell) && maze[cell] == Tile::Floor;
}

/// Whether the cell is one of a square of four floor tiles.
bool isInSquare(const Maze& maze, Cell cell) {
    return std::ranges::any_of(std::array<Cell, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}, [&](Cell step) {
        const Cell far = cell + step;
        return isFloorAt(maze, far) && isFloorAt(maze, {far.x, cell.y}) && isFloorAt(maze, {cell.x, far.y});
    });
}

/// Corridors that start as one symbol, and take in each other symbol that makes them longer rather than wider.
class CorridorGrowth {
public:
    CorridorGrowth(const SymbolMap& map, int seed)
        : m_map(map), m_isOpen(map.patches.size()), m_reach(map.owners.width(), map.owners.height(), Tile::Wall) {
        for (int index = 0; index < std::ssize(map.patches); ++index) {
            const SymbolPatch& patch = map.patches[index];
            // A period or a space is a wall only as the background, which is the commonest symbol.
            const bool isNeverWall = index > 0 && (patch.symbol == u"." || patch.symbol == u" ");
            m_isOpen[index] = patch.fixed ? isCorridorMeaning(*patch.fixed) : index == seed || isNeverWall;
        }
        enter(map.patches[seed].cells);
        for (int round = 0; round < growthRounds; ++round)
            for (int index = 0; index < map.triedCount(); ++index)
                tryToOpen(index, round == 0);
        openStrays();
    }

    Corridors largestPart() const {
        Maze part(m_reach.width(), m_reach.height(), Tile::Wall);
        setTiles(part, std::ranges::max(regionsOf(m_reach, cellsOf(m_reach, Tile::Floor)), {}, std::ranges::size),
                 Tile::Floor);
        return {m_isOpen, part};
    }

private:
    /// Returns all that came into reach.
    std::vector<Cell> enter(const std::vector<Cell>& cells) {
        setTiles(m_reach, cells, Tile::Floor);
        return m_map.spread(cells, [&](Cell next) {
            return m_isOpen[m_map.owners[next]] && std::exchange(m_reach[next], Tile::Floor) == Tile::Wall;
        });
    }

    bool isReached(Cell cell) const { return isFloorAt(m_reach, cell); }

    int exitsOf(Cell cell) const {
        return m_map.countAround(cell, [&](Cell next) { return isReached(next); });
    }

    std::vector<Cell> contactsOf(int index) const {
        std::vector<Cell> contacts = m_map.patches[index].cells;
        std::erase_if(contacts, [&](Cell cell) { return m_isOpen[index] || exitsOf(cell) == 0; });
        return contacts;
    }

    /// Not a part of a room, of the outer wall, or a notch of one cell off a corridor that goes on without it.
    bool isThin(Cell cell) const {
        const auto runsAlongEdge = [&](Cell next) { return m_map.isAtEdge(next) && m_map.areAlike(cell, next); };
        const auto passesNotch = [&](Cell exit) {
            const Cell onward = cell + cell - exit;
            const Cell wrapped{(onward.x + m_reach.width()) % m_reach.width(),
                               (onward.y + m_reach.height()) % m_reach.height()};
            const bool isMark = m_map.patches[m_map.owners[wrapped]].cells.size() == 1;
            const bool leadsOn =
                onward == wrapped ? isMark && exitsOf(wrapped) > 1 : isMark || m_map.areAlike(cell, wrapped);
            return isReached(exit) && exitsOf(exit) > 2 && !leadsOn;
        };
        return !isInSquare(m_reach, cell) && (exitsOf(cell) > 1 || m_map.countAround(cell, passesNotch) == 0) &&
               (!m_map.isAtEdge(cell) || m_map.countAround(cell, runsAlongEdge) == 0);
    }

    void tryToOpen(int index, bool isFirstRound) {
        const std::vector<Cell> contacts = contactsOf(index);
        if (contacts.empty() || m_map.patches[index].fixed)
            return;
        m_isOpen[index] = true;
        const std::vector<Cell> added = enter(contacts);
        const auto thinContacts = std::ranges::count_if(contacts, [&](Cell cell) { return isThin(cell); });
        const auto thin = std::ranges::count_if(added, [&](Cell cell) { return isThin(cell); });
        // A door post opens a room too. The door is found later, and first waits for a mark that stands before it.
        const bool opensRoom = m_map.patches[index].cells.size() <= 2 && m_map.countAtEdge(added) == 0 &&
                               (std::ssize(added) > 3 * thin || (isFirstRound && added.size() > 2));
        const bool isOutside = thinContacts == 0 && m_map.countAtEdge(added) > 0;
        m_isOpen[index] = thin + thinContacts > 2 * (std::ssize(contacts) - thinContacts) && !opensRoom && !isOutside;
        setTiles(m_reach, added, m_isOpen[index] ? Tile::Floor : Tile::Wall);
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
        for (int index = 0; index < m_map.triedCount(); ++index) {
            const SymbolPatch& patch = m_map.patches[index];
            if (patch.fixed || m_map.countAtEdge(patch.cells) > 0 ||
                std::ssize(patch.cells) > std::max(8, m_reach.size() / 60))
                continue;
            const std::vector<Cell> contacts = contactsOf(index);
            // A door has corridor on one side only, and is all in one place.
            const auto standsFree = [&](Cell cell) {
                return hasOneWall ? exitsOf(cell) > 1 || distanceSquared(cell, contacts.front()) > 16
                                  : exitsOf(cell) > 1 && !continuesWall(cell) && !isPillar(cell);
            };
            if (std::ranges::any_of(contacts, standsFree)) {
                m_isOpen[index] = true;
                enter(contacts);
            }
        }
    }

    /// Thin corridors go all round a pillar, but a mark stands in a room.
    bool isPillar(Cell cell) const {
        return m_map.countAround(cell, [&](Cell next) { return isReached(next) && !isInSquare(m_reach, next); }) == 4;
    }

    /// Whether a corridor runs along both the cell and a closed neighbor of another symbol.
    bool continuesWall(Cell cell) const {
        const auto isWallBeside = [&](Cell next) {
            const auto runsAlong = [&](Cell exit) {
                return isReached(exit) && isReached(exit + next - cell) && exit + next - cell != cell;
            };
            return !isReached(next) && !m_map.areAlike(cell, next) && m_map.countAround(cell, runsAlong) > 0;
        };
        return m_map.countAround(cell, isWallBeside) > 0;
    }

    const SymbolMap& m_map;
    std::vector<bool> m_isOpen;
    Maze m_reach;
};

int corridorMerit(const SymbolMap& map, const Maze& reach) {
    int merit = 0;
    for (const Cell cell : cellsOf(reach, Tile::Floor)) {
        const int exits = map.countAround(cell, [&](Cell next) { return isFloorAt(reach, next); });
        if (map.isAtEdge(cell))
            merit -= 3;
        else if (isInSquare(reach, cell))
            merit += exits < 4 ? 1 : 0;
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

Corridors findCorridors(const SymbolMap& map) {
    Corridors best{std::vector<bool>(map.patches.size()), {map.owners.width(), map.owners.height(), Tile::Wall}};
    std::optional<int> bestMerit;
    for (int seed = 0, tried = 0; seed < map.triedCount() && tried < maxSeedSymbols; ++seed) {
        const SymbolPatch& patch = map.patches[seed];
        const bool isWall = patch.fixed ? !isCorridorMeaning(*patch.fixed)
                                        : 3 * map.countAtEdge(patch.cells) > 2 * std::ssize(patch.cells);
        if (isWall || patch.cells.empty())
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
