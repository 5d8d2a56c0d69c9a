#pragma once

#include "engine/level/maze.h"

namespace mw {

/// A set of the eight tiles around one, named by their offsets.
struct Surroundings {
    std::uint8_t bits = 0;

    constexpr bool has(Cell apart) const { return (bits & bit(apart)) != 0; }
    constexpr bool has(Direction side) const { return has(offset(side)); }
    constexpr void add(Cell apart) { bits |= bit(apart); }
    auto operator<=>(const Surroundings&) const = default;

private:
    static constexpr unsigned bit(Cell apart) {
        const auto place = static_cast<unsigned>((apart.y + 1) * 3 + apart.x + 1);
        return 1U << (place > 4 ? place - 1 : place);
    }
};

/// All that a tile's picture depends on, besides theme and size.
struct TileShape {
    Tile tile = Tile::Floor;
    /// The neighbors that it merges with. A door or gate reaches for these.
    Surroundings joined;
    /// The sides of a wall from which a door's or a gate's bar comes in.
    Exits doors;
    Exits gates;
    /// An energizer's swell, or an arrow's frame.
    std::uint8_t swell = 0;

    std::uint32_t key() const {
        const std::uint32_t bars = std::bit_cast<std::uint8_t>(doors) * 16U + std::bit_cast<std::uint8_t>(gates);
        return static_cast<std::uint32_t>(tile) << 24U | unsigned{joined.bits} << 16U | bars << 8U | swell;
    }
};

TileShape shapeAt(const Maze& maze, Cell cell);
/// A door, gate, lock or shutter spans two facing walls if it can. Otherwise it reaches for every wall and bar beside
/// it.
Surroundings barEndsAt(const Maze& maze, Cell cell);

} // namespace mw
