#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace mw {

/// Listed in the order that breaks steering ties.
enum class Direction : std::uint8_t { Up, Left, Down, Right, None };

inline constexpr std::array allDirections{Direction::Up, Direction::Left, Direction::Down, Direction::Right};
inline constexpr std::array<std::string_view, 5> directionKeys{"up", "left", "down", "right", "none"};

/// An enumerator's place in the tables that describe its enum.
template <typename Enum>
constexpr std::size_t ordinal(Enum value) {
    return static_cast<std::size_t>(value);
}

/// Not for Direction::None.
constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(ordinal(direction) ^ 2U);
}

constexpr bool isHorizontal(Direction direction) {
    return (ordinal(direction) & 1U) != 0;
}

/// A tile's column and row, from the top left. It may lie outside the maze, as targets do.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    /// Reading order.
    constexpr bool operator<(const Cell& other) const { return y != other.y ? y < other.y : x < other.x; }
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(int factor) const { return {x * factor, y * factor}; }
};

inline constexpr std::array<Cell, 5> directionOffsets{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {0, 0}}};

constexpr Cell offset(Direction direction) {
    return directionOffsets[ordinal(direction)];
}

constexpr int distanceSquared(Cell a, Cell b) {
    const Cell apart = a - b;
    return apart.x * apart.x + apart.y * apart.y;
}

/// A tile's center or the edge between two tiles, counted in half tiles: (27, 46) is x = 13.5, y = 23.
struct Spot {
    int halfX = 0;
    int halfY = 0;

    static constexpr Spot at(Cell cell) { return {cell.x * 2, cell.y * 2}; }
    /// The tile it belongs to: of two, the higher.
    constexpr Cell cell() const { return {(halfX + 1) >> 1, (halfY + 1) >> 1}; }
    /// The other tile it touches; the same one at a center.
    constexpr Cell lowerCell() const { return {halfX >> 1, halfY >> 1}; }
    bool operator==(const Spot&) const = default;
};

/// Between two tiles, the game makes an actor face one of them.
constexpr Direction facingInPlay(Spot start, Direction facing) {
    const Cell apart = start.cell() - start.lowerCell();
    if (apart.x != 0 && !isHorizontal(facing))
        return Direction::Left;
    return apart.y != 0 && isHorizontal(facing) ? Direction::Up : facing;
}

/// A set of directions, which iterates in tie order.
class Exits {
public:
    constexpr Exits() = default;
    /// Bit 0 is up.
    static constexpr Exits fromBits(unsigned bits) { return Exits(bits); }

    constexpr std::uint8_t bits() const { return m_bits; }
    constexpr bool has(Direction direction) const { return (m_bits & bit(direction)) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool isSingle() const { return m_bits != 0 && (m_bits & (m_bits - 1U)) == 0; }
    constexpr int count() const { return std::popcount(m_bits); }
    /// Direction::None when empty.
    constexpr Direction first() const {
        return static_cast<Direction>(std::countr_zero(m_bits | bit(Direction::None)));
    }
    constexpr Exits with(Direction direction) const { return Exits(m_bits | bit(direction)); }
    constexpr Exits with(Exits others) const { return Exits(m_bits | others.m_bits); }
    constexpr Exits without(Direction direction) const { return Exits(m_bits & ~bit(direction)); }
    constexpr Exits without(Exits others) const { return Exits(m_bits & ~unsigned{others.m_bits}); }
    bool operator==(const Exits&) const = default;

    constexpr Exits begin() const { return *this; }
    static constexpr Exits end() { return {}; }
    constexpr Direction operator*() const { return first(); }
    constexpr void operator++() { m_bits &= m_bits - 1U; }

private:
    constexpr explicit Exits(unsigned bits) : m_bits(static_cast<std::uint8_t>(bits)) {}
    static constexpr unsigned bit(Direction direction) { return 1U << ordinal(direction); }

    std::uint8_t m_bits = 0;
};

/// The first of the cells with the least cost. None if there are no cells.
template <typename Cost>
std::optional<Cell> cheapestOf(const std::vector<Cell>& cells, Cost cost) {
    return cells.empty() ? std::nullopt : std::optional(std::ranges::min(cells, {}, cost));
}

/// Both corners are included.
template <typename Test>
bool anyInBox(Cell first, Cell last, Test test) {
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            if (test(Cell{x, y}))
                return true;
    return false;
}

/// One value for each tile of a maze, in reading order.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& fill = {})
        : m_width(width), m_height(height), m_values(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    int size() const { return m_width * m_height; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height; }
    /// Inside, and not on the edge.
    bool isInner(Cell cell) const { return contains(cell - Cell{1, 1}) && contains(cell + Cell{1, 1}); }
    int indexOf(Cell cell) const { return cell.y * m_width + cell.x; }
    Cell cellAt(int index) const { return {index % m_width, index / m_width}; }

    T& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    const std::vector<T>& values() const { return m_values; }
    bool operator==(const Grid&) const = default;

    /// The one neighbor rule: each edge joins the opposite edge.
    Cell neighbor(Cell cell, Direction direction) const {
        const Cell next = cell + offset(direction);
        return {wrap(next.x, m_width), wrap(next.y, m_height)};
    }

    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (int y = 0; y < m_height; ++y)
            for (int x = 0; x < m_width; ++x)
                visit(Cell{x, y});
    }

    template <typename Test>
    std::vector<Cell> cellsWhere(Test test) const {
        std::vector<Cell> cells;
        forEachCell([&](Cell cell) {
            if (test(cell))
                cells.push_back(cell);
        });
        return cells;
    }

private:
    static int wrap(int value, int limit) {
        if (value < 0)
            return limit - 1;
        return value < limit ? value : 0;
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

} // namespace mw
