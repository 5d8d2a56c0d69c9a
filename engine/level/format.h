#pragma once

#include "engine/level/level.h"

// Which versions a level needs. One that uses nothing new keeps the old ones, and with them its proof and its replays.
namespace mw {

/// The oldest `format` that can hold all that the level sets.
int formatNeededBy(const Level& level);
int formatNeededBy(const Campaign& campaign);

/// From this version of the rules on, patrols keep to their loop.
inline constexpr int loopKeepingRules = 3;
inline constexpr int newestRules = 3;
/// The version of a stored game that names none.
inline constexpr int unnamedRules = 2;

/// The oldest version of the rules that knows all that the level uses. A new key set to its default changes nothing.
/// A first round only picks the round, so it counts for a campaign, and not for a level and its proof.
int oldestRulesFor(const Level& level);
int oldestRulesFor(const Campaign& campaign);

/// The oldest version under which it plays as it does in a new game.
int rulesVersionOf(const Level& level);
int rulesVersionOf(const Campaign& campaign);

/// Whether some round of a game plays another round of its level's table.
bool hasOwnRounds(const Campaign& campaign);

} // namespace mw
