#pragma once

#include "engine/text_edit/level_text.h"

// Changes to a campaign's list after which every level plays as it did, and so keeps its proof.
namespace mw {

/// Appends every level of each of `more`. Each starts at the round at which it did there.
Result<LevelText, FileError> addKeepingPlay(const LevelText& campaign, const std::vector<LevelText>& more);
/// The level takes the place of the chosen one if that is still blank, and is appended otherwise.
Result<LevelText, FileError> joinKeepingPlay(const LevelText& campaign, const LevelText& level);
Result<LevelText, FileError> moveKeepingPlay(const LevelText& campaign, Slot to);
Result<LevelText, FileError> removeKeepingPlay(const LevelText& campaign);
/// A copy of the chosen level follows it under this name, and is chosen.
Result<LevelText, FileError> duplicateKeepingPlay(const LevelText& campaign, const std::string& name);

} // namespace mw
