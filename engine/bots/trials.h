#pragma once

#include "engine/bots/habits.h"
#include "engine/bots/tally.h"
#include "engine/level/random.h"
#include "engine/sim/game.h"

#include <functional>

namespace mw {

/// Some of a bot's games. Each game depends only on the seed and its number, not on how they are shared out.
struct Batch {
    Skill skill = Skill::Regular;
    Seed seed = 1;
    int first = 0;
    int count = 0;
};

/// Roughly how long a game lasts, in dots to eat. At least 1.
int gameLengthOf(const Level& level);

/// A game that lasts longer is stopped, and counts as timed out: ten minutes, or more for a large maze, a slow
/// player, a pulse or a clock to sit out.
Ticks tickCapOf(const Stage& stage);

/// Plays the stage's one round until it is cleared or the game is over. `keepGoing` is asked every few ticks, and once
/// it says no, the tally is good for nothing.
Tally playBatch(const Stage& stage, const Batch& batch, const std::function<bool()>& keepGoing = {});

/// A bot gives a campaign up when a game is over after this many.
inline constexpr int mostContinues = 99;
/// For each bot, unless someone asks for another number.
inline constexpr int usualCampaignGames = 200;

/// As playBatch(), but each game goes once through every level, as a person's does: lives and score carry over, and
/// after a game over it continues from that maze with full lives and no points. A clear is a finish with no continue.
/// The tally has only `games`, `clears`, `deaths`, `timeouts` and `finishes`.
Tally playCampaignBatch(const Course& course, const Batch& batch, const std::function<bool()>& keepGoing = {});

} // namespace mw
