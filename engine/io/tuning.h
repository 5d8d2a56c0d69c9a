#pragma once

#include "engine/bots/tuner.h"
#include "engine/io/bot_runs.h"
#include "engine/io/level_text.h"

#include <QString>

#include <map>

// Tuning as the window and the command line both do it: its games, its words and its change to the file.
namespace mw {

/// For the level that a game plays in this round.
TuneGoal goalInRound(const Campaign& campaign, int round, double clearRate);

/// tuneLevel() through playRuns(). The progress counts up to mostTuningGames, and may end sooner.
std::optional<Tuned> runTuning(const Level& level, const TuneGoal& goal, const RunOptions& options = {});

/// The text with these tables, by the level's place. Comments stay, and so does the choice of level.
Result<LevelText, FileError> withTables(const LevelText& text, const std::map<std::size_t, Table>& tables);

/// "75%", "4.5 s" or "20, 10".
QString figuresText(Column column, const Values& values);
/// A sentence on the value that matters most.
QString leverText(const Tuned& tuned);
/// A sentence on the nearest rate, for a goal that is out of reach.
QString outOfReachText(const Tuned& tuned, const TuneGoal& goal);
QString easierRoundText(const EasierRound& easier);

} // namespace mw
