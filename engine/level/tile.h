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
    SwitchA,
    SwitchB,
    SwitchC,
    SwitchD,
    ShutterA,
    ShutterB,
    ShutterC,
    ShutterD,
    Exit,
};

/// Keys, switches or a pulse turn a signal on and off, and its locks and shutters follow.
enum class Signal : std::uint8_t { A, B, C, D };
inline constexpr std::array allSignals{Signal::A, Signal::B, Signal::C, Signal::D};
inline constexpr std::array<std::string_view, 4> signalKeys{"A", "B", "C", "D"};
inline constexpr int signalSetCount = 1 << allSignals.size();
/// Portals are numbered from 1 to this.
inline constexpr int portalNumbers = 9;

/// Some of the signals: usually those that are on.
class SignalSet {
public:
    constexpr SignalSet() = default;
    static constexpr SignalSet fromBits(unsigned bits) { return SignalSet(bits); }
    static constexpr SignalSet all() { return SignalSet(signalSetCount - 1); }

    /// Less than signalSetCount. Bit 0 is signal A.
    constexpr unsigned bits() const { return m_bits; }
    constexpr bool has(Signal signal) const { return (m_bits & bit(signal)) != 0; }
    constexpr bool hasAll(SignalSet others) const { return (m_bits & others.m_bits) == others.m_bits; }
    constexpr SignalSet with(Signal signal) const { return SignalSet(m_bits | bit(signal)); }
    constexpr SignalSet without(Signal signal) const { return SignalSet(m_bits & ~bit(signal)); }
    constexpr SignalSet flipped(Signal signal) const { return SignalSet(m_bits ^ bit(signal)); }
    constexpr SignalSet operator|(SignalSet others) const { return SignalSet(m_bits | others.m_bits); }
    constexpr SignalSet operator&(SignalSet others) const { return SignalSet(m_bits & others.m_bits); }
    constexpr SignalSet operator~() const { return SignalSet(m_bits ^ all().m_bits); }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int count() const { return std::popcount(m_bits); }
    bool operator==(const SignalSet&) const = default;

private:
    constexpr explicit SignalSet(unsigned bits) : m_bits(static_cast<std::uint8_t>(bits)) {}
    static constexpr unsigned bit(Signal signal) { return 1U << ordinal(signal); }

    std::uint8_t m_bits = 0;
};

/// The locks and shutters that can be entered.
class OpenGates {
public:
    /// Those that are open while `on` are on. The signals in `either` count as whichever opens a gate.
    constexpr OpenGates(SignalSet on, SignalSet either = {}) : m_locks(on | either), m_shutters(~on | either) {}
    /// No set of signals opens both a letter's locks and its shutters, but a search may ask what ever opens.
    static constexpr OpenGates all() { return {{}, SignalSet::all()}; }

    /// True for a tile that is no gate.
    constexpr bool admit(Tile tile) const {
        if (tile >= Tile::LockA && tile <= Tile::LockD)
            return m_locks.has(static_cast<Signal>(ordinal(tile) - ordinal(Tile::LockA)));
        return tile < Tile::ShutterA || tile > Tile::ShutterD ||
               m_shutters.has(static_cast<Signal>(ordinal(tile) - ordinal(Tile::ShutterA)));
    }

private:
    SignalSet m_locks;
    SignalSet m_shutters;
};

/// Ghosts that are leaving the house walk where eyes do.
enum class Walker : std::uint8_t { Player, Ghost, Eyes };

/// In the order of Tile.
inline constexpr std::string_view tileGlyphs = "#~ .oTH-=PF^<v>123456789abcdABCDwxyzWXYZE";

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

/// A tile that came after level format 1.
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

constexpr std::optional<Signal> switchOf(Tile tile) {
    return variantOf<Signal>(tile, Tile::SwitchA, Tile::SwitchD);
}

constexpr std::optional<Signal> shutterOf(Tile tile) {
    return variantOf<Signal>(tile, Tile::ShutterA, Tile::ShutterD);
}

/// Of a key or a switch.
constexpr std::optional<Signal> sourceOf(Tile tile) {
    return keyOf(tile) ? keyOf(tile) : switchOf(tile);
}

/// Of a lock or a shutter.
constexpr std::optional<Signal> gateOf(Tile tile) {
    return lockOf(tile) ? lockOf(tile) : shutterOf(tile);
}

/// Of a source or a gate.
constexpr std::optional<Signal> signalOf(Tile tile) {
    return sourceOf(tile) ? sourceOf(tile) : gateOf(tile);
}

/// The first level format that has the tile.
constexpr int formatOf(Tile tile) {
    return tile >= Tile::SwitchA ? 3 : isPiece(tile) ? 2 : 1;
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

constexpr Tile switchTile(Signal signal) {
    return static_cast<Tile>(ordinal(Tile::SwitchA) + ordinal(signal));
}

constexpr Tile shutterTile(Signal signal) {
    return static_cast<Tile>(ordinal(Tile::ShutterA) + ordinal(signal));
}

/// The signals that are on once the player has entered a tile.
constexpr SignalSet signalsAfter(SignalSet on, Tile entered) {
    if (const std::optional<Signal> key = keyOf(entered))
        return on.with(*key);
    const std::optional<Signal> pressed = switchOf(entered);
    return pressed ? on.flipped(*pressed) : on;
}

/// Whether the walker can ever stand on the tile. A lock or shutter counts as open.
constexpr bool canWalk(Walker walker, Tile tile) {
    if (isIndoors(tile))
        return walker == Walker::Eyes;
    return tile == Tile::Gate ? walker != Walker::Player : !isSolid(tile);
}

/// The one rule for a step from a tile to its neighbor. Eyes ignore arrows and gates, so that they always get home.
constexpr bool canStep(Walker walker, Tile from, Tile to, Direction direction, OpenGates open) {
    if (!canWalk(walker, to))
        return false;
    if (walker == Walker::Eyes || !(isPiece(from) || isPiece(to)))
        return true;
    const Tile against = arrowTile(opposite(direction));
    return from != against && to != against && open.admit(to);
}

} // namespace mw
