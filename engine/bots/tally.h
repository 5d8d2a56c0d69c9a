#pragma once

#include "engine/sim/board.h"
#include "engine/sim/state.h"

#include <compare>
#include <map>

namespace mw {

enum class Heat : std::uint8_t {
    /// Lives lost on each tile.
    Deaths,
    /// The time that roaming ghosts spent on it.
    GhostTraffic,
    /// Games in which its dot was among the last tenth, or was left at the end.
    LastDots,
};

inline constexpr std::array allHeats{Heat::Deaths, Heat::GhostTraffic, Heat::LastDots};

/// 0 for no games.
inline double meanOf(std::int64_t total, int games) {
    return games == 0 ? 0 : static_cast<double>(total) / games;
}

struct Interval {
    double low = 0;
    double high = 1;
};

/// Games with the same number began with the same seeds, on whatever level they were played.
struct GameOutcome {
    std::uint64_t number = 0;
    bool isCleared = false;

    auto operator<=>(const GameOutcome&) const = default;
};

/// What happened in some games of one bot. Tallies add up in any order to the same result.
struct Tally {
    int games = 0;
    int clears = 0;
    std::int64_t deaths = 0;
    Score score = 0;
    /// Of the cleared games only.
    std::int64_t clearTicks = 0;
    /// By the ghost's place. Of two that catch the player at once, the first counts.
    std::array<std::int64_t, maxGhosts> kills{};
    /// By Heat, and then by TileIndex. Empty while there are no games.
    std::array<std::vector<std::int64_t>, allHeats.size()> heat;
    /// The deaths that were no ghost's: time ran out.
    std::int64_t clockDeaths = 0;
    /// The games that were stopped at tickCapOf(), neither cleared nor lost.
    int timeouts = 0;
    /// In order.
    std::vector<GameOutcome> outcomes{};
    /// Of games through a whole campaign: how many reached its end, by the continues that they took.
    std::map<int, int> finishes{};
    /// What all the games cost to play, however they ended.
    std::int64_t ticks = 0;
    std::int64_t tilesSearched = 0;

    /// At the tick of Event::Caught.
    void countDeath(const GameState& state);
    Tally& operator+=(const Tally& more);
    bool operator==(const Tally&) const = default;

    double clearRate() const { return meanOf(clears, games); }
    double timeoutRate() const { return meanOf(timeouts, games); }
    double meanDeaths() const { return meanOf(deaths, games); }
    double meanScore() const { return meanOf(score, games); }
    /// None without a clear.
    std::optional<double> meanClearSeconds() const;
    /// Wilson's 95% interval for the clear rate.
    Interval clearInterval() const;
    /// The continues that are enough for half of the games. None if most never reached the campaign's end.
    std::optional<int> medianContinues() const;
};

/// How the games went that two tallies played on the same seeds.
struct PairedGames {
    int games = 0;
    /// Cleared only afterwards.
    int gained = 0;
    /// Cleared only before.
    int lost = 0;
};

PairedGames pairGames(const Tally& before, const Tally& after);

/// Whether chance would part two clear rates this far less than once in a hundred times. Tallies of the same seeds are
/// compared game by game, which needs fewer games.
bool differsBeyondNoise(const Tally& before, const Tally& after);

} // namespace mw
