#pragma once

#include "engine/level/level.h"

#include <array>
#include <compare>
#include <variant>

namespace mw {

/// The side of an actor's box, in tiles. The body fills most of it; the rest is for horns, feelers and glow.
inline constexpr double spriteTiles = 2;

/// The looks that medals earn for the fish.
enum class Outfit : std::uint8_t { Plain, PartyHat, Clownfish, Pirate, Koi, TopHat, Crown };

/// By Outfit.
inline constexpr std::array medalsForOutfits{0, 3, 12, 25, 45, 70, 100};

struct PlayerSprite {
    static constexpr int widestMouth = 5;
    static constexpr int deathFrames = 30;
    /// The share of the death in which the fish spins away; sparks take the rest.
    static constexpr double spinShare = 0.68;

    Direction facing = Direction::Right;
    /// From 0, shut, to widestMouth.
    int mouth = 4;
    /// 0 while alive, then up to deathFrames.
    int death = 0;
    /// The rival of a race is pale.
    bool isRival = false;
    /// In Together, it has its seat's color and marking.
    std::optional<int> seat{};

    /// How far it has spun away, from 0 to 1. Beyond 1 it is sparks.
    double spin() const { return death * death / (deathFrames * deathFrames * spinShare * spinShare); }
    double spinTurns() const { return 1.75 * spin(); }
    double spinScale() const { return 1 - 0.85 * spin(); }
    auto operator<=>(const PlayerSprite&) const = default;
};

/// What lies round a fish in Together: the bubble of one who was caught, or the shield of one who was rescued.
enum class BubbleSprite : std::uint8_t { Bubble, Shield };

/// In every theme: those of the seats, each light enough to bear a dark numeral, and last the computer's.
inline constexpr std::array versusColors{Rgb{0x6cc4ff}, Rgb{0xffb238}, Rgb{0x6df0b0}, Rgb{0xf59be0}, Rgb{0x9a9aa2}};

enum class GhostLook : std::uint8_t { Normal, Frightened, Flashing, Eyes, Reforming, Asleep };

struct GhostSprite {
    static constexpr int swayFrames = 6;
    static constexpr int reformFrames = 12;

    Personality personality = Personality::Hunter;
    /// Where its eyes look. Direction::None looks at the viewer.
    Direction facing = Direction::None;
    GhostLook look = GhostLook::Normal;
    /// Below swayFrames; while it re-forms, below reformFrames.
    int frame = 0;
    /// Unset takes the theme's color for its personality.
    std::optional<Rgb> color;

    /// A ghost with rules of its own wears a star, since its look no longer tells how it moves.
    bool hasOwnBehavior = false;

    bool isFrightened() const { return look == GhostLook::Frightened || look == GhostLook::Flashing; }
    /// The ghost as it stands before play.
    static GhostSprite of(const GhostSpec& ghost) {
        const GhostLook look = ghost.wakesWithin ? GhostLook::Asleep : GhostLook::Normal;
        return {ghost.personality, ghost.facing, look, 0, ghost.color, ghost.hasOwnBehavior()};
    }

    auto operator<=>(const GhostSprite&) const = default;
};

/// Marks whose actor this is: a ring under it in Versus, and a tag with the seat's number.
struct SeatSprite {
    enum class Part : std::uint8_t { Ring, Tag, TagAbove, TagBelow };

    /// From 0. The tag shows one more.
    int seat = 0;
    Part part = Part::Tag;

    auto operator<=>(const SeatSprite&) const = default;
};

struct FruitSprite {
    static constexpr int kinds = 8;

    int kind = 0;

    static constexpr FruitSprite ofRound(Round round) { return {(round - 1) % kinds}; }
    auto operator<=>(const FruitSprite&) const = default;
};

struct EnergizerSprite {
    static constexpr int fullSwell = 7;

    int swell = fullSwell;

    auto operator<=>(const EnergizerSprite&) const = default;
};

struct PointsSprite {
    int points = 0;

    auto operator<=>(const PointsSprite&) const = default;
};

struct ExtraLifeSprite {
    auto operator<=>(const ExtraLifeSprite&) const = default;
};

/// The time left of a fright, round a ghost that may not flash, or of a pulse, round its gates.
struct RingSprite {
    static constexpr int steps = 24;

    int left = steps;

    auto operator<=>(const RingSprite&) const = default;
};

/// The editor's mark on a tile that ghosts may not leave upward.
struct NoUpSprite {
    auto operator<=>(const NoUpSprite&) const = default;
};

/// A one-way arrow, which fills one tile.
struct ArrowSprite {
    static constexpr int frames = 8;

    Direction direction = Direction::Right;
    int frame = 0;

    auto operator<=>(const ArrowSprite&) const = default;
};

struct PortalSprite {
    static constexpr int frames = 12;

    int number = 1;
    int frame = 0;

    auto operator<=>(const PortalSprite&) const = default;
};

/// The light round a portal that someone is passing through.
struct FlareSprite {
    static constexpr int fullStrength = 8;

    int portal = 1;
    int strength = fullStrength;

    auto operator<=>(const FlareSprite&) const = default;
};

struct KeySprite {
    static constexpr int vanishFrames = 12;

    Signal letter = Signal::A;
    /// 0 until it is taken, then up to vanishFrames.
    int vanish = 0;

    auto operator<=>(const KeySprite&) const = default;
};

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

/// A lock, or a shutter.
struct GateSprite {
    static constexpr int openingFrames = 14;

    Signal letter = Signal::A;
    /// The sides that it is bolted to.
    Surroundings bolts;
    /// 0 while it is shut, then up to openingFrames, where it stays.
    int opening = 0;
    bool isShutter = false;

    auto operator<=>(const GateSprite&) const = default;
};

struct SwitchSprite {
    static constexpr int swingFrames = 4;

    Signal letter = Signal::A;
    /// 0 while it is off, then up to swingFrames.
    int swing = 0;

    auto operator<=>(const SwitchSprite&) const = default;
};

struct ExitSprite {
    static constexpr int fullSwell = 6;

    bool isOpen = true;
    int swell = fullSwell;

    auto operator<=>(const ExitSprite&) const = default;
};

/// One tile's length of a ghost's beam, which fades into its neighbors.
struct BeamSprite {
    static constexpr int widest = 3;

    Direction direction = Direction::Right;
    /// From 0, next to the ghost, up to widest.
    int width = widest;
    bool isAlarmed = false;

    auto operator<=>(const BeamSprite&) const = default;
};

/// The mark over a ghost that sees the player, or has just lost sight of them.
struct AlarmSprite {
    bool sees = true;

    auto operator<=>(const AlarmSprite&) const = default;
};

/// What a combo shows: its number as it rises, or the crown of rays that the player wears while it lasts.
struct ComboSprite {
    int multiplier = 2;
    bool isCrown = false;

    auto operator<=>(const ComboSprite&) const = default;
};

/// Whose color a spark has.
struct SparkColor {
    enum class Of : std::uint8_t { Player, Flash, Ghost };

    Of of = Of::Player;
    Personality personality = Personality::Hunter;
    std::optional<Rgb> own{};

    auto operator<=>(const SparkColor&) const = default;
};

/// One star of a burst.
struct SparkSprite {
    static constexpr int fullSize = 8;

    SparkColor color;
    int size = fullSize;

    auto operator<=>(const SparkSprite&) const = default;
};

/// The ring that spreads from a burst.
struct WaveSprite {
    static constexpr int frames = 12;

    int frame = 0;
    /// Whether the wave starts with a flash of light.
    bool isLit = false;

    auto operator<=>(const WaveSprite&) const = default;
};

/// A tile's length of the light that a ripple sends along the walls.
struct GlowSprite {
    static constexpr int fullStrength = 4;
    enum class Hue : std::uint8_t { Fright, Chain, Gold };

    Hue hue = Hue::Fright;
    int strength = fullStrength;
    bool isUpright = false;

    auto operator<=>(const GlowSprite&) const = default;
};

/// The glow of one of the last dots.
struct BeaconSprite {
    static constexpr int fullSwell = 6;

    int swell = fullSwell;

    auto operator<=>(const BeaconSprite&) const = default;
};

/// The mark over the player after a near miss.
struct StartleSprite {
    static constexpr int frames = 12;

    int frame = 0;

    auto operator<=>(const StartleSprite&) const = default;
};

/// The time left of a fright, round the player.
struct DialSprite {
    static constexpr int steps = 48;

    /// At 0 only the number shows.
    int left = steps;
    /// Rounded up. At 0 no number shows.
    int seconds = 0;
    bool isEnding = false;

    auto operator<=>(const DialSprite&) const = default;
};

/// A badge in the color of a ghost out of sight, which points at that ghost.
struct PointerSprite {
    static constexpr int headings = 16;

    GhostSprite ghost;
    /// Counterclockwise from the right.
    int heading = 0;

    auto operator<=>(const PointerSprite&) const = default;
};

using Sprite =
    std::variant<PlayerSprite, GhostSprite, FruitSprite, EnergizerSprite, PointsSprite, ExtraLifeSprite, RingSprite,
                 NoUpSprite, ArrowSprite, PortalSprite, FlareSprite, KeySprite, GateSprite, SwitchSprite, ExitSprite,
                 BeamSprite, AlarmSprite, ComboSprite, SeatSprite, SparkSprite, WaveSprite, BeaconSprite, StartleSprite,
                 DialSprite, PointerSprite, BubbleSprite, GlowSprite>;

} // namespace mw
