#pragma once

#include "engine/formats/load.h"
#include "engine/text_edit/level_text.h"

namespace mw {

/// A level that is written in a campaign's text, as a file of its own with its comments and unknown keys.
/// Where its lines do not read as `level` outside the list, it is freshly written.
QByteArray levelTakenOut(const QByteArray& campaignText, std::size_t index, const Level& level);

/// That level as a file of its own, with its comments and unknown keys.
QByteArray textOfLevel(const LoadedFile& file, std::size_t index);

/// The level that a file plays in `round`. A campaign's is made to start alone as it does in that round.
Level levelAlone(const LoadedFile& file, Round round);

/// levelAlone() with its comments and unknown keys, to work on. What is shared is written afresh instead.
Result<LevelText, FileError> textAlone(const LoadedFile& file, Round round);

} // namespace mw
