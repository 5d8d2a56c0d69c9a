#pragma once

#include "engine/level/level.h"
#include "engine/level/rules.h"

#include <QString>

namespace mw {

QString goalTitle(GoalKind kind);
QString goalHelp(GoalKind kind);

/// The level with this goal and whatever the goal needs: an exit, a time limit, points, a ghost or an energizer.
/// The clock and points of the goal before go with that goal. `slot` is the level's place in its campaign.
Level withGoal(Level level, GoalKind kind, Slot slot);

/// In the round at which the level is first played; 0 for none.
int timeLimitOf(const Level& level, Slot slot);
void setTimeLimit(Level& level, Slot slot, int limit);

/// The preset's own value is not written down, so that the file keeps its older format.
void setOwnOption(RuleSettings& rules, Option option, int value);

} // namespace mw
