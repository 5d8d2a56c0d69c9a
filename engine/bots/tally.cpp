#include "engine/bots/tally.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

namespace mw {
namespace {

constexpr double deviationsFor95 = 1.96;
/// Three bots are compared after every edit, so 95% would report a false change once in seven edits.
constexpr double deviationsFor99 = 2.576;

/// Games come nearly in order, so only the end of the list has to be merged.
void addOutcomes(std::vector<GameOutcome>& outcomes, const std::vector<GameOutcome>& more) {
    if (more.empty())
        return;
    const auto added = outcomes.insert(outcomes.end(), more.begin(), more.end());
    std::inplace_merge(std::upper_bound(outcomes.begin(), added, *added), added, outcomes.end());
}

} // namespace

Tally& Tally::operator+=(const Tally& more) {
    games += more.games;
    clears += more.clears;
    deaths += more.deaths;
    clockDeaths += more.clockDeaths;
    timeouts += more.timeouts;
    addOutcomes(outcomes, more.outcomes);
    for (const auto& [continues, count] : more.finishes)
        finishes[continues] += count;
    score += more.score;
    clearTicks += more.clearTicks;
    ticks += more.ticks;
    tilesSearched += more.tilesSearched;
    std::ranges::transform(more.kills, kills, kills.begin(), std::plus());
    for (std::size_t kind = 0; kind < heat.size(); ++kind) {
        heat[kind].resize(std::max(heat[kind].size(), more.heat[kind].size()));
        std::ranges::transform(more.heat[kind], heat[kind], heat[kind].begin(), std::plus());
    }
    return *this;
}

void Tally::countDeath(const GameState& state) {
    ++deaths;
    ++(state.ghostsMet == 0 ? clockDeaths : kills[std::countr_zero(state.ghostsMet)]);
}

std::optional<double> Tally::meanClearSeconds() const {
    return clears == 0 ? std::nullopt : std::optional(meanOf(clearTicks, clears) / ticksPerSecond);
}

Interval Tally::clearInterval() const {
    if (games == 0)
        return {};
    constexpr double square = deviationsFor95 * deviationsFor95;
    const double middle = (clears + square / 2) / (games + square);
    const double reach = deviationsFor95 * std::sqrt(clears * (1 - clearRate()) + square / 4) / (games + square);
    return {std::clamp(middle - reach, 0.0, clearRate()), std::clamp(middle + reach, clearRate(), 1.0)};
}

std::optional<int> Tally::medianContinues() const {
    int finished = 0;
    for (const auto& [continues, count] : finishes) {
        finished += count;
        if (2 * finished >= games)
            return continues;
    }
    return std::nullopt;
}

PairedGames pairGames(const Tally& before, const Tally& after) {
    PairedGames pairs;
    for (const GameOutcome& was : before.outcomes) {
        const auto is = std::ranges::lower_bound(after.outcomes, was.number, {}, &GameOutcome::number);
        if (is == after.outcomes.end() || is->number != was.number)
            continue;
        ++pairs.games;
        if (is->isCleared != was.isCleared)
            ++(is->isCleared ? pairs.gained : pairs.lost);
    }
    return pairs;
}

bool differsBeyondNoise(const Tally& before, const Tally& after) {
    if (before.games == 0 || after.games == 0)
        return false;
    // McNemar's test: only the games that ended differently say anything.
    if (const PairedGames pairs = pairGames(before, after); pairs.games == std::min(before.games, after.games))
        return std::abs(pairs.gained - pairs.lost) > deviationsFor99 * std::sqrt(pairs.gained + pairs.lost);
    const double pooled = meanOf(before.clears + after.clears, before.games + after.games);
    const double deviation = std::sqrt(pooled * (1 - pooled) * (1.0 / before.games + 1.0 / after.games));
    return std::abs(before.clearRate() - after.clearRate()) > deviationsFor99 * deviation;
}

} // namespace mw
