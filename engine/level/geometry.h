#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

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

/// A set of directions, which iterates in tie order.
class Exits {
public:
    constexpr Exits() = default;
    /// Bit 0 is up.
    static constexpr Exits fromBits(unsigned bits) { return Exits(bits); }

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

} // namespace mw
