// Changes to a file's `format`. A newer format gives a meaning to keys that were their author's notes, so these are
// renamed first, as `dot_points` to `note_dot_points`. Only withNewerKeysCounting() makes rules of them.
#pragma once

#include "engine/text_edit/level_text.h"

namespace mw {

/// The `format` at the top of a level or campaign file that reads.
int formatOfFile(const QByteArray& text);

/// A level's or a campaign's text that means the same, in this format or the newer one that it has.
/// `readUnder` is the format of the campaign that a level's text was cut from.
Result<QByteArray, FileError> textRaisedToFormat(const QByteArray& text, int format, int readUnder = 1);

/// Means the same, in this format or the newer one that it has.
Result<LevelText, FileError> withFormatAtLeast(const LevelText& text, int format);

/// `after`, back in an older format if the edit from `before` removed the last thing that needed the newer.
Result<LevelText, FileError> withFormatLowered(const LevelText& before, Result<LevelText, FileError> after);
/// Means the same, in the oldest format that will do.
Result<LevelText, FileError> withLeastFormat(const LevelText& text);

/// The format that the key of an `unknown-key` warning counts under, if any does.
std::optional<int> formatThatKnows(const ParsedLevel& level, const Problem& problem);

/// The fix for such a warning. It sets the format of the file, or of the chosen level alone if others in the campaign
/// have such keys too. Fails if one of the keys has a value that the format refuses.
Result<LevelText, FileError> withNewerKeysCounting(const LevelText& text, int format);

} // namespace mw
