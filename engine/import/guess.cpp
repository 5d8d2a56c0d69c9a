#include "engine/import/guess.h"

#include "engine/import/corridors.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace mw {
namespace {

constexpr std::size_t maxGuessedDoor = 4;
constexpr std::size_t maxGuessedHouse = 64;
constexpr int maxGuessedGhosts = 8;

/// Whether people often write the meaning so. This only settles what the shape leaves open.
bool spellingSuggests(const QString& symbol, Meaning meaning) {
    static const std::map<Meaning, QStringList> spellings{{Meaning::Floor, {" ", "_"}},
                                                          {Meaning::Dot, {".", "·"}},
                                                          {Meaning::Energizer, {"o", "O", "*", "+", "●"}},
                                                          {Meaning::Player, {"P", "@", "S"}},
                                                          {Meaning::Ghost, {"G", "g"}},
                                                          {Meaning::Door, {"-", "="}},
                                                          {Meaning::Tunnel, {"T", "t"}},
                                                          {Meaning::Fruit, {"F", "f", "%"}},
                                                          {Meaning::Void, {" ", "~"}}};
    return spellings.contains(meaning) && spellings.at(meaning).contains(symbol);
}

/// The smallest rectangle round some cells.
struct CellSpan {
    explicit CellSpan(const std::vector<Cell>& cells) : low(cells.front()), high(low) {
        for (const Cell cell : cells) {
            low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
            high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
        }
    }

    int width() const { return high.x - low.x + 1; }
    int height() const { return high.y - low.y + 1; }
    int area() const { return width() * height(); }
    /// In half tiles.
    Cell middle() const { return low + high; }

    Cell low;
    Cell high;
};

int stepsApart(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// Gives out the meanings one by one, the surest first, each to the symbol whose cells lie most like it.
class LegendGuesser {
public:
    LegendGuesser(const SymbolGrid& grid, const CellLegend& given)
        : m_map(grid, given), m_corridors(findCorridors(m_map)) {
        for (const SymbolPatch& patch : m_map.patches) {
            m_meanings.push_back(patch.fixed);
            m_reached.push_back(count(patch.cells, [&](Cell cell) { return isReached(cell); }));
            m_contacts.push_back(count(patch.cells, [&](Cell cell) { return touchesReach(cell); }));
        }
        award(Meaning::Dot, [&](int index) { return dotMerit(index); });
        if (const std::optional<int> door = award(Meaning::Door, [&](int index) { return doorMerit(index); }))
            furnishHouse(roomBehind(*door));
        award(Meaning::House, [&](int index) { return houseMerit(index); });
        award(Meaning::Tunnel, [&](int index) { return tunnelMerit(index); });
        award(Meaning::Energizer, [&](int index) { return energizerMerit(index); });
        award(Meaning::Player, [&](int index) { return playerMerit(index); });
    }

    CellLegend legend() const {
        CellLegend legend;
        for (int index = 0; index < std::ssize(m_meanings); ++index)
            legend.meanings[m_map.patches[index].symbol] = m_meanings[index] ? *m_meanings[index] : leftOver(index);
        return legend;
    }

private:
    template <typename Test>
    static int count(const std::vector<Cell>& cells, Test test) {
        return static_cast<int>(std::ranges::count_if(cells, test));
    }

    const std::vector<Cell>& cellsAt(int index) const { return m_map.patches[index].cells; }
    int sizeOf(int index) const { return static_cast<int>(cellsAt(index).size()); }
    bool suggests(int index, Meaning meaning) const { return spellingSuggests(m_map.patches[index].symbol, meaning); }
    bool isReached(Cell cell) const { return m_corridors.reach[cell] != 0; }
    bool isGiven(Meaning meaning) const { return std::ranges::find(m_meanings, meaning) != m_meanings.end(); }

    int atEdge(int index) const {
        return count(cellsAt(index), [&](Cell cell) { return m_map.isAtEdge(cell); });
    }

    /// Whether a corridor of another symbol passes the cell.
    bool touchesReach(Cell cell) const {
        return std::ranges::any_of(
            m_map.around(cell), [&](Cell next) { return isReached(next) && m_map.owners[next] != m_map.owners[cell]; });
    }

    /// How many of the symbol's cells have no like neighbor.
    int loners(int index) const {
        return count(cellsAt(index), [&](Cell cell) {
            return std::ranges::none_of(m_map.around(cell), [&](Cell next) { return m_map.owners[next] == index; });
        });
    }

    /// Gives the meaning to the best-scoring free symbol, unless none scores or the meaning is taken.
    template <typename Merit>
    std::optional<int> award(Meaning meaning, Merit meritOf) {
        if (const auto holder = std::ranges::find(m_meanings, meaning); holder != m_meanings.end())
            return static_cast<int>(holder - m_meanings.begin());
        std::optional<int> best;
        int bestMerit = 0;
        for (int index = 0; index < m_map.triedCount(); ++index) {
            if (const int merit = m_meanings[index] || sizeOf(index) == 0 ? 0 : meritOf(index); merit > bestMerit) {
                best = index;
                bestMerit = merit;
            }
        }
        if (best)
            m_meanings[*best] = meaning;
        return best;
    }

    /// Bare floor is often found outside the corridors too, and dots seldom.
    int dotMerit(int index) const {
        const bool keepsInside = m_reached[index] == sizeOf(index) && atEdge(index) == 0;
        return m_reached[index] * (keepsInside ? 2 : 1) * (suggests(index, Meaning::Dot) ? 8 : 2) /
               (suggests(index, Meaning::Floor) ? 2 : 1);
    }

    /// The small room that the symbol shuts off from the corridors; empty if there is none.
    std::vector<Cell> roomBehind(int door) const {
        const std::vector<Cell>& cells = cellsAt(door);
        if (cells.empty() || cells.size() > maxGuessedDoor || atEdge(door) > 0)
            return {};
        for (const Direction inward : {Direction::Down, Direction::Up, Direction::Left, Direction::Right}) {
            const std::vector<Cell> room = roomFrom(cells.front() + offset(inward), door);
            const auto isInRoom = [&](Cell cell) { return std::ranges::find(room, cell) != room.end(); };
            const auto leadsIn = [&](Cell cell) {
                const Cell front = cell - offset(inward);
                return isReached(front) && !isInRoom(front) && isInRoom(cell + offset(inward));
            };
            if (room.size() < 2 || !std::ranges::all_of(cells, leadsIn))
                continue;
            // Or else it is only a dead end.
            if (const CellSpan span(room); (isHorizontal(inward) ? span.height() : span.width()) > 1)
                return room;
        }
        return {};
    }

    std::vector<Cell> roomFrom(Cell first, int door) const {
        std::set<Cell> seen;
        const auto take = [&](Cell cell) {
            const int owner = m_map.owners[cell];
            // A narrow door passes for corridor, so what lies right behind it seems to line one.
            const int doorContacts = owner == m_map.owners[first] ? m_reached[door] : 0;
            const bool isWall = !m_corridors.isOpen[owner] && m_contacts[owner] > doorContacts;
            return owner != door && !isWall && seen.size() <= maxGuessedHouse && seen.insert(cell).second;
        };
        if (!take(first))
            return {};
        const std::vector<Cell> room = m_map.spread({first}, take);
        const bool isOutdoors = std::ranges::any_of(room, [&](Cell cell) {
            return m_map.isAtEdge(cell) || (isReached(cell) && m_meanings[m_map.owners[cell]] == Meaning::Dot);
        });
        return isOutdoors || room.size() > maxGuessedHouse ? std::vector<Cell>{} : room;
    }

    /// A wall piece may also stand between a corridor and a hollow, but seldom in the middle of the maze and its wall.
    int doorMerit(int index) const {
        const std::vector<Cell> room = roomBehind(index);
        if (room.empty())
            return 0;
        const Cell middle = CellSpan(room).middle();
        const CellSpan door(cellsAt(index));
        const Cell size{m_map.owners.width(), m_map.owners.height()};
        const int offCenter = stepsApart(middle, size) + stepsApart(middle, door.middle());
        const int gaps = door.area() - sizeOf(index);
        const bool isAbove = door.middle().y < middle.y;
        return 4 * (size.x + size.y) - offCenter - 2 * gaps - sizeOf(index) + (isAbove ? 3 : 0) +
               (suggests(index, Meaning::Door) ? 8 : 0);
    }

    void furnishHouse(const std::vector<Cell>& room) {
        std::map<int, int> inRoom;
        for (const Cell cell : room)
            ++inRoom[m_map.owners[cell]];
        for (const auto& [index, inside] : inRoom) {
            if (m_meanings[index])
                continue;
            const bool isMark = sizeOf(index) <= 4 && inside < std::ssize(room) && !suggests(index, Meaning::Floor);
            if (isMark || suggests(index, Meaning::Ghost))
                m_meanings[index] = Meaning::Ghost;
            else if (inside == sizeOf(index))
                m_meanings[index] = Meaning::House;
            else if (!isSecondDot(index))
                m_meanings[index] = Meaning::Floor;
        }
    }

    /// A house whose door has no symbol of its own: one lump, which the corridors barely touch.
    int houseMerit(int index) const {
        const CellSpan span(cellsAt(index));
        const int size = sizeOf(index);
        const bool isLump = span.width() > 1 && span.height() > 1 && span.area() <= 2 * size && atEdge(index) == 0;
        const bool hasMouth = m_contacts[index] > 0 && m_contacts[index] <= std::min(4, size / 2);
        return isLump && hasMouth && cellsAt(index).size() <= maxGuessedHouse ? size : 0;
    }

    int tunnelMerit(int index) const {
        const Grid<int>& owners = m_map.owners;
        const auto isInLane = [&](Cell cell) {
            return (owners[{0, cell.y}] == index && owners[{owners.width() - 1, cell.y}] == index) ||
                   (owners[{cell.x, 0}] == index && owners[{cell.x, owners.height() - 1}] == index);
        };
        const bool isTunnel = m_reached[index] == sizeOf(index) && std::ranges::all_of(cellsAt(index), isInLane);
        return isTunnel && !suggests(index, Meaning::Floor) ? sizeOf(index) : 0;
    }

    /// A few that stand far apart, most often four.
    int energizerMerit(int index) const {
        const int size = sizeOf(index);
        const bool isSpelled = suggests(index, Meaning::Energizer);
        if (m_reached[index] == 0 || size == 1 || size > std::max(12, m_map.owners.size() / 60) ||
            loners(index) * 2 <= size || suggests(index, Meaning::Floor))
            return 0;
        const CellSpan span(cellsAt(index));
        const int reach = 100 * (span.width() + span.height()) / (m_map.owners.width() + m_map.owners.height());

        if (!isSpelled && (reach < 25 || (suggests(index, Meaning::Ghost) && size != 4)))
            return 0;
        return reach + (size == 4 ? 50 : 0) + (isSpelled ? 60 : 0) - (suggests(index, Meaning::Ghost) ? 40 : 0);
    }

    /// Ghosts that each have a letter start side by side.
    bool standsByMark(Cell cell) const {
        return std::ranges::any_of(m_map.around(cell), [&](Cell next) { return sizeOf(m_map.owners[next]) == 1; });
    }

    bool isOneSpot(int index) const { return sizeOf(index) <= 2 && CellSpan(cellsAt(index)).area() == sizeOf(index); }

    /// Once, by itself, and most often low in the middle.
    int playerMerit(int index) const {
        if (m_reached[index] == 0 || !isOneSpot(index) || suggests(index, Meaning::Floor))
            return 0;
        const Cell cell = cellsAt(index).front();
        const int width = m_map.owners.width();
        const int place = 100 * cell.y / m_map.owners.height() - 30 * std::abs(2 * cell.x - width) / width;
        const bool isOther = suggests(index, Meaning::Ghost) || suggests(index, Meaning::Fruit);
        return 140 + place + (suggests(index, Meaning::Player) ? 70 : 0) - (standsByMark(cell) ? 100 : 0) -
               (isOther ? 200 : 0) - (suggests(index, Meaning::Energizer) ? 40 : 0);
    }

    /// Some games have another symbol for a dot at a crossing.
    bool isSecondDot(int index) const {
        const auto isDot = [&](Cell cell) { return m_meanings[m_map.owners[cell]] == Meaning::Dot; };
        const int amidDots = count(cellsAt(index), [&](Cell cell) { return count(m_map.around(cell), isDot) > 1; });
        return sizeOf(index) > maxGuessedGhosts && 4 * amidDots >= 3 * sizeOf(index) &&
               !suggests(index, Meaning::Floor);
    }

    /// Spelled as one, or a mirrored pair.
    bool isSecondEnergizer(int index) const {
        if (sizeOf(index) == 1)
            return suggests(index, Meaning::Energizer) && !standsByMark(cellsAt(index).front());
        const CellSpan span(cellsAt(index));
        return sizeOf(index) == 2 && span.height() == 1 && span.middle().x == m_map.owners.width() - 1 &&
               energizerMerit(index) > 0;
    }

    Meaning leftOver(int index) const {
        // Hidden under other layers, as a background is.
        if (sizeOf(index) == 0)
            return Meaning::Floor;
        if (!m_corridors.isOpen[index]) {
            const bool isOutside = atEdge(index) > 0 && sizeOf(index) > 8 && loners(index) == 0;
            return m_contacts[index] == 0 && (isOutside || suggests(index, Meaning::Void)) ? Meaning::Void
                                                                                           : Meaning::Wall;
        }
        if (suggests(index, Meaning::Ghost))
            return Meaning::Ghost;
        if (isSecondDot(index))
            return Meaning::Dot;
        if (isSecondEnergizer(index))
            return Meaning::Energizer;
        if (suggests(index, Meaning::Floor) || sizeOf(index) > maxGuessedGhosts || atEdge(index) > 0)
            return Meaning::Floor;
        if (isOneSpot(index) && (sizeOf(index) == 2 || suggests(index, Meaning::Fruit)))
            return Meaning::Fruit;
        // With a house full of ghosts, other marks are more likely things that we do not have.
        const bool lacksGhosts = std::ranges::count(m_meanings, Meaning::Ghost) < 4;
        return lacksGhosts && (sizeOf(index) <= 4 || !isGiven(Meaning::Door)) ? Meaning::Ghost : Meaning::Floor;
    }

    SymbolMap m_map;
    Corridors m_corridors;
    /// These three are by patch.
    std::vector<std::optional<Meaning>> m_meanings;
    std::vector<int> m_reached;
    std::vector<int> m_contacts;
};

} // namespace

CellLegend guessLegend(const SymbolGrid& grid, const CellLegend& given) {
    return LegendGuesser(grid, given).legend();
}

} // namespace mw
