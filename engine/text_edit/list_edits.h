#pragma once

#include "engine/level/placement.h"
#include "engine/text_edit/level_text.h"

// Changes to a level's lists. An entry is taken whole: with its unknown keys, and the comments inside it, beside it,
// indented under it and directly above it. LevelText::withLevel() sees only values, so it cannot tell which entry went
// where.
namespace mw {

/// The release lists stay, so each ghost takes over the other's wait.
Result<LevelText, FileError> withGhostsSwapped(const LevelText& text, GhostIndex one, GhostIndex other);
/// As removeGhost().
Result<LevelText, FileError> withGhostRemoved(const LevelText& text, GhostIndex ghost);
/// Without the table's rows that start at this round.
Result<LevelText, FileError> withTableRowsRemoved(const LevelText& text, TableRound round);

} // namespace mw
