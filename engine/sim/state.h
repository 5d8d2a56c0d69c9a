#pragma once

#include "engine/level/level.h"
#include "engine/level/random.h"
#include "engine/level/units.h"

#include <algorithm>

namespace mw {

enum class Phase : std::uint8_t { Ready, Play, GhostEaten, Dying, Cleared, GameOver };
enum class Wave : std::uint8_t { Scatter, Chase };
/// Where a ghost is in its life. Fright is apart from this, since a ghost in the house can be frightened too.
enum class GhostStatus : std::uint8_t { Roaming, Waiting, Leaving, Eyes, Reforming, Asleep, Gone };

inline constexpr Ticks readyTicks = 120;
inline constexpr Ticks ghostEatenTicks = 60;
/// A combo's chain is long, so each ghost stops the game only for a beat.
inline constexpr Ticks comboGhostEatenTicks = 10;
inline constexpr Ticks dyingTicks = 130;
inline constexpr Ticks clearedTicks = 130;
inline constexpr Ticks reformTicks = 120;

inline constexpr int maxSeats = 4;

/// Where something is on the grid's center lines.
struct Actor {
    TileIndex tile = 0;
    /// How far past the tile's center it is, measured the way it faces; negative before the center.
    Length along = 0;
    Direction facing = Direction::Left;
    /// The actor came to its tile through a portal, which will not fire again until it has left.
    bool hasJumped = false;

    bool operator==(const Actor&) const = default;
};

/// What one player has done in a round.
struct Deeds {
    int dots = 0;
    int ghosts = 0;
    int rescues = 0;
    int falls = 0;

    bool operator==(const Deeds&) const = default;
};

struct Player : Actor {
    /// What is left of a cut corner: the distance from the center line, positive to the right or down.
    Length slide = 0;
    Direction wanted = Direction::None;
    Ticks wantedFor = 0;
    Ticks pause = 0;
    /// How long the player has floated in a bubble, which only happens beside partners. 0 while up.
    Ticks downFor = 0;
    Position bubble;
    /// Ghosts pass through the player while this lasts.
    Ticks shieldLeft = 0;
    /// Whole seconds without a way on.
    int strandedFor = 0;
    Deeds deeds;

    bool isDown() const { return downFor > 0; }
    bool operator==(const Player&) const = default;
};

struct Ghost : Actor {
    GhostStatus status = GhostStatus::Roaming;
    bool frightened = false;
    bool reversesAtCenter = false;
    /// The exit fixed for the next center, under Decide::OneAhead.
    Direction plannedExit = Direction::None;
    /// A person or a bot steers it, and wants this way at its next center.
    bool isSteered = false;
    Direction wanted = Direction::None;
    Ticks reformLeft = 0;
    /// Its personal counter in the house.
    int dotsCounted = 0;
    /// Its place in its patrol.
    int nextStop = 0;
    /// GameState::lifeTicks when it last saw the player, and when that sighting began. -1 if it never has, or does not
    /// look.
    Ticks sawAt = -1;
    Ticks spottedAt = -1;

    bool isEaten() const {
        return status == GhostStatus::Eyes || status == GhostStatus::Reforming || status == GhostStatus::Gone;
    }
    bool operator==(const Ghost&) const = default;
};

struct WaveClock {
    /// The place in the round's waves; their count once the list has run out.
    int index = 0;
    /// 0 when the wave lasts for ever.
    Ticks left = 0;

    Wave wave() const { return index % 2 == 0 ? Wave::Scatter : Wave::Chase; }
    bool operator==(const WaveClock&) const = default;
};

struct House {
    /// The first waiting ghost; -1 if none waits.
    int nextOut = -1;
    bool sharedCounting = false;
    int sharedDots = 0;
    Ticks idle = 0;
    Ticks untilNextRelease = 0;

    bool operator==(const House&) const = default;
};

struct Fruit {
    /// 0 when none shows.
    Ticks left = 0;
    /// How many have shown this round.
    int shown = 0;
    /// How many since the dots were last laid.
    int shownOnTheseDots = 0;
    /// Where it is, if it wanders.
    Actor walker;

    bool operator==(const Fruit&) const = default;
};

/// Which dots and energizers are left, by Square::dot.
class DotSet {
public:
    DotSet() = default;
    explicit DotSet(int count) : m_words((count + wordBits - 1) / wordBits, ~std::uint64_t{0}), m_left(count) {}

    bool has(int dot) const { return dot >= 0 && (m_words[word(dot)] & bit(dot)) != 0; }
    void remove(int dot) {
        m_words[word(dot)] &= ~bit(dot);
        --m_left;
    }
    void putBack(int dot) {
        m_left += has(dot) ? 0 : 1;
        m_words[word(dot)] |= bit(dot);
    }
    void refill(int count) {
        std::ranges::fill(m_words, ~std::uint64_t{0});
        m_left = count;
    }
    int left() const { return m_left; }
    const std::vector<std::uint64_t>& words() const { return m_words; }
    bool operator==(const DotSet&) const = default;

private:
    static constexpr unsigned wordBits = 64;
    static unsigned word(int dot) { return static_cast<unsigned>(dot) / wordBits; }
    static std::uint64_t bit(int dot) { return std::uint64_t{1} << (static_cast<unsigned>(dot) % wordBits); }

    std::vector<std::uint64_t> m_words;
    int m_left = 0;
};

/// Eating without a break.
struct Combo {
    static constexpr int dotsPerStep = 12;
    static constexpr int mostMultiplier = 5;
    /// The pause that ends it: about seven tiles of empty floor.
    static constexpr Ticks patience = 60;

    int dots = 0;
    /// Until it drops.
    Ticks left = 0;

    /// Of the next dot's points.
    int multiplier() const { return std::min(1 + dots / dotsPerStep, mostMultiplier); }
    bool operator==(const Combo&) const = default;
};

/// One person in Versus.
struct Seat {
    Score score = 0;
    /// The ghost that they steer; -1 while they are the player.
    int ghost = -1;
    /// Their turn buffer as a ghost.
    Direction wanted = Direction::None;
    Ticks wantedFor = 0;

    bool operator==(const Seat&) const = default;
};

struct Versus {
    /// 0 in any other game.
    int seatCount = 0;
    int playerSeat = 0;
    /// -1 until someone has reached the goal.
    int winner = -1;
    /// The seat that made the latest catch, and the points that it took. -1 if the computer or the clock did.
    int catcher = -1;
    Score taken = 0;
    Score goal = 0;
    std::array<Seat, maxSeats> seats{};

    std::optional<int> seatOf(int ghost) const {
        for (int seat = 0; seat < seatCount; ++seat)
            if (seats[seat].ghost == ghost)
                return seat;
        return std::nullopt;
    }
    bool operator==(const Versus&) const = default;
};

/// A set of ghosts: bit N stands for ghost N.
using GhostMask = std::uint16_t;

/// All that changes in a game. A copy is a save point: rewind, replays and search are built on that.
struct GameState {
    Ticks tick = 0;
    Phase phase = Phase::Ready;
    /// The time left of a phase other than Play. Cleared stays at 0 until the next round is started.
    Ticks phaseLeft = 0;
    Round round = 1;
    Score score = 0;
    /// Includes the one in play, until its death has played out.
    int lives = 0;
    bool extraLifeGiven = false;
    /// The first `playerCount` are in the game.
    int playerCount = 1;
    std::array<Player, maxSeats> playerSlots{};
    /// The one who last met a ghost.
    int playerMet = 0;
    WaveClock waves;
    Ticks frightLeft = 0;
    int ghostsEatenThisFright = 0;
    /// The ghosts just eaten during GhostEaten, and the killers during Dying.
    GhostMask ghostsMet = 0;
    /// What those just eaten scored together.
    int ghostPoints = 0;
    bool elroyPaused = false;
    House house;
    Fruit fruit;
    Random random;
    DotSet dots;
    int ghostCount = 0;
    std::array<Ghost, maxGhosts> ghostSlots{};

    SignalSet signalsOn;
    /// By Signal, the tick at which it last came on or went off; 0 if it has not. Only the view needs it.
    std::array<Ticks, allSignals.size()> signalChangedAt{};
    /// Of this life, or of the round where the goal is a score. 0 where there is no limit.
    Ticks timeLeft = 0;
    /// Live play in this life. Only a level of format 3 counts it.
    Ticks lifeTicks = 0;
    Score scoreBeforeRound = 0;
    /// Those eaten in this round, where that is the goal.
    GhostMask ghostsHunted = 0;
    Combo combo;
    Versus versus;

    /// The first, who in most games is the only one.
    Player& player() { return playerSlots.front(); }
    const Player& player() const { return playerSlots.front(); }
    std::span<Player> players() { return {playerSlots.data(), static_cast<std::size_t>(playerCount)}; }
    std::span<const Player> players() const { return {playerSlots.data(), static_cast<std::size_t>(playerCount)}; }
    std::span<Ghost> ghosts() { return {ghostSlots.data(), static_cast<std::size_t>(ghostCount)}; }
    std::span<const Ghost> ghosts() const { return {ghostSlots.data(), static_cast<std::size_t>(ghostCount)}; }
    bool operator==(const GameState&) const = default;
};

} // namespace mw
