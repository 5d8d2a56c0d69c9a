#pragma once

#include "engine/level/geometry.h"

#include <optional>

namespace mw {

enum class Tile : std::uint8_t {
    Wall,
    Void,
    Floor,
    Dot,
    Energizer,
    Tunnel,
    House,
    Door,
    Gate,
    Start,
    Fruit,
    ArrowUp,
    ArrowLeft,
    ArrowDown,
    ArrowRight,
    Portal1,
    Portal2,
    Portal3,
    Portal4,
    Portal5,
    Portal6,
    Portal7,
    Portal8,
    Portal9,
    KeyA,
    KeyB,
    KeyC,
    KeyD,
    LockA,
    LockB,
    LockC,
    LockD,
};

enum class Signal : std::uint8_t { A, B, C, D };
inline constexpr std::array allSignals{Signal::A, Signal::B, Signal::C, Signal::D};
inline constexpr int signalSetCount = 1 << allSignals.size();
/// Portals are numbered from 1 to this.
inline constexpr int portalNumbers = 9;

/// The keys that the player holds.
class SignalSet {
public:
    constexpr SignalSet() = default;
    static constexpr SignalSet fromBits(unsigned bits) { return SignalSet(bits); }
    static constexpr SignalSet all() { return SignalSet(signalSetCount - 1); }

    /// Less than signalSetCount. Bit 0 is key A.
    constexpr unsigned bits() const { return m_bits; }
    constexpr bool has(Signal letter) const { return (m_bits & (1U << ordinal(letter))) != 0; }
    constexpr bool hasAll(SignalSet others) const { return (m_bits & others.m_bits) == others.m_bits; }
    constexpr SignalSet with(Signal letter) const { return SignalSet(m_bits | (1U << ordinal(letter))); }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int count() const { return std::popcount(m_bits); }
    bool operator==(const SignalSet&) const = default;

private:
    constexpr explicit SignalSet(unsigned bits) : m_bits(static_cast<std::uint8_t>(bits)) {}

    std::uint8_t m_bits = 0;
};

/// Ghosts that are leaving the house walk where eyes do.
enum class Walker : std::uint8_t { Player, Ghost, Eyes };

/// In the order of Tile.
inline constexpr std::string_view tileGlyphs = "#~ .oTH-=PF^<v>123456789abcdABCD";

constexpr char glyphOf(Tile tile) {
    return tileGlyphs[ordinal(tile)];
}

constexpr std::optional<Tile> tileOf(char glyph) {
    const std::size_t place = tileGlyphs.find(glyph == '_' ? ' ' : glyph);
    return place == std::string_view::npos ? std::nullopt : std::optional(static_cast<Tile>(place));
}

constexpr bool isSolid(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Void;
}

constexpr bool isEdible(Tile tile) {
    return tile == Tile::Dot || tile == Tile::Energizer;
}

constexpr bool isIndoors(Tile tile) {
    return tile == Tile::House || tile == Tile::Door;
}

/// An arrow, a portal, a key or a lock: the tiles of level format 2.
constexpr bool isPiece(Tile tile) {
    return tile >= Tile::ArrowUp;
}

/// The tile's place in the run of tiles from `first` to `last`, if it is in it.
template <typename Variant>
constexpr std::optional<Variant> variantOf(Tile tile, Tile first, Tile last) {
    return tile >= first && tile <= last ? std::optional(static_cast<Variant>(ordinal(tile) - ordinal(first)))
                                         : std::nullopt;
}

constexpr std::optional<Direction> arrowOf(Tile tile) {
    return variantOf<Direction>(tile, Tile::ArrowUp, Tile::ArrowRight);
}

constexpr std::optional<int> portalOf(Tile tile) {
    const std::optional<int> place = variantOf<int>(tile, Tile::Portal1, Tile::Portal9);
    return place ? std::optional(*place + 1) : std::nullopt;
}

constexpr std::optional<Signal> keyOf(Tile tile) {
    return variantOf<Signal>(tile, Tile::KeyA, Tile::KeyD);
}

constexpr std::optional<Signal> lockOf(Tile tile) {
    return variantOf<Signal>(tile, Tile::LockA, Tile::LockD);
}

constexpr Tile arrowTile(Direction direction) {
    return static_cast<Tile>(ordinal(Tile::ArrowUp) + ordinal(direction));
}

constexpr Tile portalTile(int number) {
    return static_cast<Tile>(ordinal(Tile::Portal1) + number - 1);
}

constexpr Tile keyTile(Signal letter) {
    return static_cast<Tile>(ordinal(Tile::KeyA) + ordinal(letter));
}

constexpr Tile lockTile(Signal letter) {
    return static_cast<Tile>(ordinal(Tile::LockA) + ordinal(letter));
}

/// The keys held once the player has entered a tile.
constexpr SignalSet signalsAfter(SignalSet keys, Tile entered) {
    const std::optional<Signal> key = keyOf(entered);
    return key ? keys.with(*key) : keys;
}

/// Whether the walker can ever stand on the tile. A lock counts as open.
constexpr bool canWalk(Walker walker, Tile tile) {
    if (isIndoors(tile))
        return walker == Walker::Eyes;
    return tile == Tile::Gate ? walker != Walker::Player : !isSolid(tile);
}

/// The one rule for a step from a tile to its neighbor. Eyes ignore arrows and locks, so that they always get home.
constexpr bool canStep(Walker walker, Tile from, Tile to, Direction direction, SignalSet keys) {
    if (!canWalk(walker, to))
        return false;
    if (walker == Walker::Eyes || !(isPiece(from) || isPiece(to)))
        return true;
    const Tile against = arrowTile(opposite(direction));
    const std::optional<Signal> lock = lockOf(to);
    return from != against && to != against && (!lock || keys.has(*lock));
}

} // namespace mw
