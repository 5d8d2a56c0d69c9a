#pragma once

#include "engine/bots/trials.h"
#include "engine/level/generator/generator.h"
#include "engine/level/ramp.h"

#include <functional>

namespace mw {

struct TuneGoal {
    double clearRate = 0.5;
    /// The round of the level's table that gets this rate, and the first one that is ever played.
    TableRound round = 1;
    TableRound firstPlayed = 1;
    Skill skill = Skill::Regular;
    Seed seed = 1;
    ColumnSet locked;
    /// As a campaign's level is. Its table then gains no round but this one.
    bool isPlayedOnce = false;

    bool operator==(const TuneGoal&) const = default;
};

/// For the level that a game plays in this round.
TuneGoal goalInRound(const Campaign& campaign, Round round, double clearRate);

/// What one value, changed alone by a step that a person might try, does to the tuned level.
struct Lever {
    Column column;
    Values from;
    Values to;
    double clearRate;
};

struct Tuned {
    /// The nearest that was found, even if it is not near enough.
    Level level;
    bool isReached = false;
    double clearRate = 0;
    /// Rougher than `clearRate`.
    double clearRateBefore = 0;
    /// The value that matters most. None if no value moves the rate by more than chance.
    std::optional<Lever> lever;
    /// Long games leave no time to look for one.
    bool hasTriedLevers = false;
};

/// Plays the games as playBatch() would, on any threads. Returning none cancels the tuning.
using PlayGames = std::function<std::optional<Tally>(const Stage&, const Batch&)>;

/// No tuning plays more.
inline constexpr int mostTuningGames = 6000;
/// A little more than those games cost on the classic maze, in ticks, with the bot's searches counted as ticks too.
/// Where games are long or the bot has much to work out, fewer are played.
inline constexpr std::int64_t usualTuningTicks = 37'000'000;

/// Moves the ghosts' speeds, fright, Elroy and the release together until the bot clears the round as often as wanted.
/// The same goal gives the same result. None if it is canceled, or the level has errors.
std::optional<Tuned> tuneLevel(const Level& level, const TuneGoal& goal, const PlayGames& play);

/// sketchVaried(), tuned until the regular bot clears it about three times in four, and proven. The same seed and size
/// give the same level everywhere. It works on the calling thread, and gives none only once `keepGoing` says no.
std::optional<Level> generateVaried(Seed seed, Cell size = variedSizes.usual,
                                    const std::function<bool()>& keepGoing = {});

} // namespace mw
