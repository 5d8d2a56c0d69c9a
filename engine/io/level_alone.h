#pragma once

#include "engine/io/level_text.h"

namespace mw {

/// A level that is written in a campaign's text, as a file of its own with its comments and unknown keys.
/// Where its lines do not read as `level` outside the list, it is freshly written.
QByteArray levelTakenOut(const QByteArray& campaignText, std::size_t index, const Level& level);

/// The text of a level from this index of a campaign, made to start alone as it does there: see takenFromSlot().
Result<LevelText, FileError> textTakenFromSlot(const QByteArray& levelText, std::size_t index);

} // namespace mw
