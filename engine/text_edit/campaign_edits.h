#pragma once

#include "engine/formats/load.h"
#include "engine/text_edit/level_text.h"

// Changes to a campaign's list. Each level's text moves whole, so its comments and unknown keys go with it.

namespace mw {

/// The file's text, with the level files that it names written in place.
Result<LevelText, FileError> selfContained(const LoadedFile& file);

/// A campaign whose one level is `level`.
Result<LevelText, FileError> campaignOf(const LevelText& level, const std::string& name);
/// With the name, author and notes of `head`, whose levels are not looked at.
Result<LevelText, FileError> withCampaignHead(const LevelText& campaign, const Campaign& head);
/// Appends every level of each of `more`, and chooses the last.
Result<LevelText, FileError> withLevelsAdded(const LevelText& campaign, const std::vector<LevelText>& more);

// After these four, every level starts at the round at which it did before, and so keeps its proof.

Result<LevelText, FileError> withLevelsAddedUnchanged(const LevelText& campaign, const std::vector<LevelText>& more);
/// The chosen level goes to that place in the list, and stays chosen.
Result<LevelText, FileError> withChosenMoved(const LevelText& campaign, Slot to);
Result<LevelText, FileError> withChosenRemoved(const LevelText& campaign);
/// A copy with this name follows the chosen level, and is chosen.
Result<LevelText, FileError> withChosenRepeated(const LevelText& campaign, const std::string& name);

/// With these tables, by the level's place. Also takes a level on its own.
Result<LevelText, FileError> withTables(const LevelText& text, const std::map<Slot, Table>& tables);

/// The level that a file plays in `round`. A campaign's is made to start alone as it does in that round.
Level levelAlone(const LoadedFile& file, Round round);

/// levelAlone() with its comments and unknown keys, to work on. What is shared is written afresh instead.
Result<LevelText, FileError> textAlone(const LoadedFile& file, Round round);

} // namespace mw
