#pragma once

#include "engine/text_edit/level_text.h"

namespace mw {

/// The whole level as one line of ASCII letters and digits. A proof would double its length, and is left out.
QString shareCode(Level level);

/// Whether a code begins anywhere in the text, be it whole or not.
bool holdsShareCode(const QString& text);

/// The first whole code in the text, which may be wrapped, quoted with ">" and surrounded by other words.
Result<LevelText, FileError> readShareCode(const QString& text);

/// The code of a level file's text as it stands, unchecked. shareCode() gives shorter ones.
QString shareCodeOfText(const QByteArray& levelText);

} // namespace mw
