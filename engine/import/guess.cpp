#include "engine/import/import.h"

#include "engine/level/move_graph.h"

#include <QRect>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>
#include <utility>

// Guesses what a grid's symbols mean from its shape. First come the corridors, which are thin, join up and keep off the
// edge. Then the other meanings are given out by where each symbol lies in them.
namespace mw {
namespace {

constexpr int maxSeedSymbols = 4;
constexpr int growthRounds = 3;
constexpr int maxGuessedDoor = 4;
constexpr int maxGuessedHouse = 64;
constexpr int maxGuessedGhosts = 8;

/// The cells that hold one symbol.
struct SymbolPatch {
    QString symbol;
    /// In reading order.
    std::vector<Cell> cells;
    /// What the person or the file says it means.
    std::optional<Meaning> fixed;
};

/// The top layer of a grid, by symbol.
struct SymbolMap {
    SymbolMap(const SymbolGrid& grid, const CellLegend& given) : owners(grid.width, grid.height) {
        for (const QString& symbol : grid.symbols) {
            const bool isSaid =
                given.otherwise || given.meanings.contains(symbol) || grid.known.meanings.contains(symbol);
            patches.push_back({symbol, {}, isSaid ? meaningOf(symbol, grid, given) : std::nullopt});
        }
        owners.forEachCell([&](Cell cell) { patches[grid.cells[grid.indexOf(cell)]].cells.push_back(cell); });
        std::ranges::stable_sort(patches, std::greater{}, [](const SymbolPatch& patch) { return patch.cells.size(); });
        for (int index = 0; index < std::ssize(patches); ++index)
            for (const Cell cell : patches[index].cells)
                owners[cell] = index;
    }

    /// The commonest first.
    std::vector<SymbolPatch> patches;
    /// Indexes into `patches`.
    Grid<int> owners;

    bool isAtEdge(Cell cell) const {
        return !owners.contains(cell - Cell{1, 1}) || !owners.contains(cell + Cell{1, 1});
    }
    std::ptrdiff_t countAtEdge(const std::vector<Cell>& cells) const {
        return std::ranges::count_if(cells, [&](Cell cell) { return isAtEdge(cell); });
    }
    bool areAlike(Cell a, Cell b) const { return owners[a] == owners[b]; }
    /// Symbols past this many are too rare to matter, and trying each would be slow.
    int triedCount() const { return std::min(static_cast<int>(patches.size()), 96); }

    /// Of the neighbors that lie in the grid: a shape does not wrap.
    template <typename Test>
    int countAround(Cell cell, Test test) const {
        const auto passes = [&](Direction way) {
            return owners.contains(cell + offset(way)) && test(cell + offset(way));
        };
        return static_cast<int>(std::ranges::count_if(allDirections, passes));
    }

    /// `cells`, and all that is joined to them by cells that `take` accepts. It must accept no cell twice.
    template <typename Take>
    std::vector<Cell> spread(std::vector<Cell> cells, Take take) const {
        for (std::size_t done = 0; done < cells.size(); ++done)
            for (const Direction direction : allDirections)
                if (const Cell next = cells[done] + offset(direction); owners.contains(next) && take(next))
                    cells.push_back(next);
        return cells;
    }
};

struct Corridors {
    /// For each patch.
    std::vector<bool> isOpen;
    /// The largest joined part of the open cells is floor, and the rest wall.
    Maze reach;
};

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

/// Thin corridors that lead on score most, and floor on the edge counts against.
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

/// Grows corridors from each of the commonest symbols, and keeps the most maze-like.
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

/// The meaning that people often give this symbol. It only settles what the shape leaves open.
std::optional<Meaning> meaningSpelledBy(const QString& symbol) {
    static const std::map<Meaning, QString> spellings{
        {Meaning::Floor, " _"}, {Meaning::Dot, ".·•"}, {Meaning::Energizer, "oO*+●"}, {Meaning::Player, "P@S"},
        {Meaning::Ghost, "Gg"}, {Meaning::Door, "-="}, {Meaning::Fruit, "Ff%$"}};
    for (const auto& [meaning, symbols] : spellings)
        if (symbol.size() == 1 && symbols.contains(symbol))
            return meaning;
    // Pictures mark ghosts in red.
    return symbol == u"#ff0000" ? std::optional(Meaning::Ghost) : std::nullopt;
}

QRect boundsOfCells(const std::vector<Cell>& cells) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
    return {QPoint(left.x, top.y), QPoint(right.x, bottom.y)};
}

int stepsApart(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// Gives out the meanings one by one, the surest first, each to the symbol whose cells lie most like it.
class LegendGuesser {
public:
    LegendGuesser(const SymbolGrid& grid, const CellLegend& given)
        : m_map(grid, given), m_corridors(findCorridors(m_map)), m_size{grid.width, grid.height} {
        for (const SymbolPatch& patch : m_map.patches) {
            m_meanings.push_back(patch.fixed);
            m_reached.push_back(count(patch.cells, [&](Cell cell) { return isReached(cell); }));
            m_contacts.push_back(count(patch.cells, [&](Cell cell) { return touchesReach(cell); }));
        }
        award(Meaning::Dot, &LegendGuesser::dotMerit);
        if (const std::optional<int> door = award(Meaning::Door, &LegendGuesser::doorMerit))
            furnishHouse(roomBehind(*door));
        award(Meaning::House, &LegendGuesser::houseMerit);
        m_energizer = award(Meaning::Energizer, &LegendGuesser::energizerMerit);
        award(Meaning::Tunnel, &LegendGuesser::tunnelMerit);
        award(Meaning::Player, &LegendGuesser::playerMerit);
    }

    /// An object's name is left open, so that its other names may still give it a meaning.
    CellLegend completed(CellLegend legend, const std::set<QString>& objectNames) const {
        for (int index = 0; index < std::ssize(m_meanings); ++index)
            if (const QString& symbol = m_map.patches[index].symbol; !objectNames.contains(symbol))
                legend.meanings[symbol] = m_meanings[index] ? *m_meanings[index] : leftOver(index);
        return legend;
    }

private:
    template <typename Test>
    static int count(const std::vector<Cell>& cells, Test test) {
        return static_cast<int>(std::ranges::count_if(cells, test));
    }

    const std::vector<Cell>& cellsAt(int index) const { return m_map.patches[index].cells; }
    int sizeOf(int index) const { return static_cast<int>(cellsAt(index).size()); }
    bool suggests(int index, Meaning meaning) const { return meaningSpelledBy(m_map.patches[index].symbol) == meaning; }
    bool isReached(Cell cell) const { return m_corridors.reach[cell] == Tile::Floor; }
    bool isDot(Cell cell) const { return m_meanings[m_map.owners[cell]] == Meaning::Dot; }
    bool meetsEdge(int index) const { return m_map.countAtEdge(cellsAt(index)) > 0; }
    bool isOneSpot(int index) const { return stepsApart(cellsAt(index).front(), cellsAt(index).back()) <= 1; }

    /// Whether a corridor of another symbol passes the cell.
    bool touchesReach(Cell cell) const {
        return m_map.countAround(cell, [&](Cell next) { return isReached(next) && !m_map.areAlike(cell, next); }) > 0;
    }

    /// How many of the symbol's cells lie beside at least `dots` dots.
    int amidDots(int index, int dots) const {
        return count(cellsAt(index), [&](Cell cell) {
            return m_map.countAround(cell, [&](Cell next) { return isDot(next); }) >= dots;
        });
    }

    /// Gives the meaning to the best-scoring free symbol, unless none scores or the meaning is taken.
    std::optional<int> award(Meaning meaning, int (LegendGuesser::*meritOf)(int) const) {
        if (const auto holder = std::ranges::find(m_meanings, meaning); holder != m_meanings.end())
            return static_cast<int>(holder - m_meanings.begin());
        std::optional<int> best;
        int bestMerit = 0;
        for (int index = 0; index < m_map.triedCount(); ++index) {
            const bool isBare = meaning != Meaning::Dot && suggests(index, Meaning::Floor);
            const int merit = m_meanings[index] || isBare || sizeOf(index) == 0 ? 0 : (this->*meritOf)(index);
            best = merit > bestMerit ? index : best;
            bestMerit = std::max(merit, bestMerit);
        }
        if (best)
            m_meanings[*best] = meaning;
        return best;
    }

    /// Bare floor is often found outside the corridors too, and dots seldom. A space is no dot beside a period.
    int dotMerit(int index) const {
        const auto isPeriod = [](const SymbolPatch& patch) { return patch.symbol == u"."; };
        if (suggests(index, Meaning::Floor) && std::ranges::any_of(m_map.patches, isPeriod))
            return 0;
        const bool keepsInside = m_reached[index] == sizeOf(index) && !meetsEdge(index);
        return m_reached[index] * (keepsInside ? 2 : 1) * (suggests(index, Meaning::Dot) ? 6 : 2) /
               (suggests(index, Meaning::Floor) ? 2 : 1);
    }

    /// The small room that the symbol shuts off from the corridors; empty if there is none.
    std::vector<Cell> roomBehind(int door) const {
        const std::vector<Cell>& cells = cellsAt(door);
        if (cells.empty() || sizeOf(door) > maxGuessedDoor || meetsEdge(door))
            return {};
        for (const Direction inward : allDirections) {
            const std::vector<Cell> room = roomFrom(cells.front() + offset(inward), door);
            const auto isInRoom = [&](Cell cell) { return std::ranges::find(room, cell) != room.end(); };
            const auto leadsIn = [&](Cell cell) {
                const Cell front = cell - offset(inward);
                return isReached(front) && !isInRoom(front) && isInRoom(cell + offset(inward));
            };
            // A room that is no wider than a corridor is only a dead end.
            if (std::ranges::all_of(cells, leadsIn) &&
                (isHorizontal(inward) ? boundsOfCells(room).height() : boundsOfCells(room).width()) > 1)
                return room;
        }
        return {};
    }

    std::vector<Cell> roomFrom(Cell first, int door) const {
        std::set<Cell> seen;
        const auto take = [&](Cell cell) {
            const int owner = m_map.owners[cell];
            // A narrow door passes for corridor, so what lies right behind it seems to line one.
            const int doorContacts = m_map.areAlike(cell, first) ? m_reached[door] : 0;
            const bool isWall = !m_corridors.isOpen[owner] && m_contacts[owner] > doorContacts;
            return owner != door && !isWall && std::ssize(seen) <= maxGuessedHouse && seen.insert(cell).second;
        };
        const std::vector<Cell> room = take(first) ? m_map.spread({first}, take) : std::vector<Cell>{};
        const auto isOutdoors = [&](Cell cell) { return m_map.isAtEdge(cell) || (isReached(cell) && isDot(cell)); };
        return std::ssize(room) > maxGuessedHouse || count(room, isOutdoors) > 0 ? std::vector<Cell>{} : room;
    }

    /// A wall piece may also stand between a corridor and a hollow, but seldom in the middle of the maze and its wall.
    int doorMerit(int index) const {
        const std::vector<Cell> room = roomBehind(index);
        if (room.empty())
            return 0;
        const auto middleInHalves = [](QRect box) { return Cell{box.left() + box.right(), box.top() + box.bottom()}; };
        const Cell middle = middleInHalves(boundsOfCells(room));
        const QRect door = boundsOfCells(cellsAt(index));
        const int offCenter = stepsApart(middle, m_size) + stepsApart(middle, middleInHalves(door));
        const int gaps = door.width() * door.height() - sizeOf(index);
        return 4 * (m_size.x + m_size.y) - offCenter - 2 * gaps - sizeOf(index) +
               (middleInHalves(door).y < middle.y ? 3 : 0) + (suggests(index, Meaning::Door) ? 8 : 0);
    }

    void furnishHouse(const std::vector<Cell>& room) {
        for (const Cell cell : room) {
            const int index = m_map.owners[cell];
            const int inside = count(room, [&](Cell other) { return m_map.areAlike(cell, other); });
            const bool isMark = sizeOf(index) <= 4 && inside < std::ssize(room) && !suggests(index, Meaning::Floor);
            const Meaning ground = inside == sizeOf(index) ? Meaning::House : Meaning::Floor;
            if (!m_meanings[index] && !isSecondDot(index))
                m_meanings[index] = isMark || suggests(index, Meaning::Ghost) ? Meaning::Ghost : ground;
        }
    }

    /// A house whose door has no symbol of its own: one lump, which is all of its symbol that the corridors touch.
    int houseMerit(int index) const {
        const auto mouth = std::ranges::find_if(cellsAt(index), [&](Cell cell) { return touchesReach(cell); });
        if (mouth == cellsAt(index).end() || m_contacts[index] > maxGuessedHouse)
            return 0;
        std::set<Cell> seen{*mouth};
        const std::vector<Cell> lump =
            m_map.spread({*mouth}, [&](Cell cell) { return m_map.owners[cell] == index && seen.insert(cell).second; });
        const int size = static_cast<int>(lump.size());
        if (size > maxGuessedHouse || m_map.countAtEdge(lump) > 0 ||
            count(lump, [&](Cell cell) { return touchesReach(cell); }) < m_contacts[index])
            return 0;
        const QRect span = boundsOfCells(lump);
        const bool isShutIn = m_contacts[index] <= std::min(4, size / 2) && span.width() * span.height() <= 2 * size;
        const bool isSolid = 4 * span.width() * span.height() <= 5 * size && !m_corridors.isOpen[index];
        return span.width() > 1 && span.height() > 1 && (isShutIn || isSolid) ? size : 0;
    }

    int tunnelMerit(int index) const {
        const Grid<int>& owners = m_map.owners;
        const auto isInLane = [&](Cell cell) {
            return (owners[{0, cell.y}] == index && owners[{m_size.x - 1, cell.y}] == index) ||
                   (owners[{cell.x, 0}] == index && owners[{cell.x, m_size.y - 1}] == index);
        };
        return m_reached[index] == sizeOf(index) && std::ranges::all_of(cellsAt(index), isInLane) ? sizeOf(index) : 0;
    }

    /// A few that stand far apart and among the dots, most often four, and not in the mouth of a tunnel.
    int energizerMerit(int index) const {
        const int size = sizeOf(index);
        const Cell first = cellsAt(index).front();
        const bool isSpelled = suggests(index, Meaning::Energizer);
        const bool isMouth =
            m_map.isAtEdge(first) && m_map.countAround(first, [&](Cell next) { return isReached(next); }) < 2;
        if (m_reached[index] == 0 || size == 1 || isMouth ||
            size > std::max(isSpelled ? 24 : 12, m_map.owners.size() / 60))
            return 0;
        const QRect span = boundsOfCells(cellsAt(index));
        const int reach = 100 * (span.width() + span.height()) / (m_size.x + m_size.y);
        if (!isSpelled && (reach < 25 || 2 * amidDots(index, 1) < size || suggests(index, Meaning::Ghost)))
            return 0;
        return reach + 40 * amidDots(index, 1) / size + (size == 4 ? 50 : 0) + (isSpelled ? 60 : 0);
    }

    /// Ghosts that each have a letter start side by side.
    bool standsByMark(Cell cell) const {
        return m_map.countAround(cell, [&](Cell next) { return sizeOf(m_map.owners[next]) == 1; }) > 0;
    }

    /// Once, by itself, and most often low in the middle.
    int playerMerit(int index) const {
        if (m_reached[index] == 0 || !isOneSpot(index) || suggests(index, Meaning::Ghost))
            return 0;
        const Cell cell = cellsAt(index).front();
        const int place = 100 * cell.y / m_size.y - 30 * std::abs(2 * cell.x - m_size.x) / m_size.x;
        return 140 + place + (suggests(index, Meaning::Player) ? 70 : 0) - (standsByMark(cell) ? 100 : 0) -
               (suggests(index, Meaning::Fruit) ? 200 : 0) - (suggests(index, Meaning::Energizer) ? 40 : 0);
    }

    /// Some games have another symbol for a dot at a crossing.
    bool isSecondDot(int index) const {
        return sizeOf(index) > maxGuessedGhosts && 4 * amidDots(index, 2) >= 3 * sizeOf(index) &&
               !suggests(index, Meaning::Floor);
    }

    /// A lone one that is spelled so, or the other pair of four.
    bool isSecondEnergizer(int index) const {
        if (sizeOf(index) == 1)
            return !m_energizer && suggests(index, Meaning::Energizer) && !standsByMark(cellsAt(index).front());
        return sizeOf(index) == 2 && m_energizer && sizeOf(*m_energizer) == 2 && energizerMerit(index) > 0;
    }

    Meaning leftOver(int index) const {
        // A symbol with no cells is hidden under other layers, as a background is.
        if (sizeOf(index) == 0 || (m_corridors.isOpen[index] && suggests(index, Meaning::Floor)))
            return Meaning::Floor;
        if (!m_corridors.isOpen[index])
            return m_contacts[index] == 0 && meetsEdge(index) && sizeOf(index) > 8 ? Meaning::Void : Meaning::Wall;
        if (suggests(index, Meaning::Ghost))
            return Meaning::Ghost;
        if (isSecondDot(index))
            return Meaning::Dot;
        if (isSecondEnergizer(index))
            return Meaning::Energizer;
        if (isOneSpot(index) && (sizeOf(index) == 2 || suggests(index, Meaning::Fruit)))
            return Meaning::Fruit;
        // With a house full of ghosts, other marks are more likely things that we do not have.
        const bool lacksGhosts = std::ranges::count(m_meanings, Meaning::Ghost) < 4;
        return lacksGhosts && sizeOf(index) <= maxGuessedGhosts && !meetsEdge(index) ? Meaning::Ghost : Meaning::Floor;
    }

    SymbolMap m_map;
    Corridors m_corridors;
    Cell m_size;
    std::optional<int> m_energizer;
    /// These three are by patch.
    std::vector<std::optional<Meaning>> m_meanings;
    std::vector<int> m_reached;
    std::vector<int> m_contacts;
};

} // namespace

CellLegend guessLegend(const SymbolGrid& grid, const CellLegend& given) {
    return LegendGuesser(grid, given).completed(given, grid.objectNames);
}

} // namespace mw
