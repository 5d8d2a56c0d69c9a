#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/level.h"
#include "engine/level/result.h"

namespace mw {

/// The whole level as one line of ASCII letters and digits. A proof would double its length, and is left out.
QString shareCode(Level level);

/// Whether a code begins anywhere in the text, be it whole or not.
bool holdsShareCode(const QString& text);

/// The YAML of the first whole code in the text, which may be wrapped, quoted with ">" and among other words.
Result<QByteArray, FileError> readShareCode(const QString& text);

/// The code of a level file's text as it stands, unchecked. shareCode() gives shorter ones.
QString shareCodeOfText(const QByteArray& levelText);

} // namespace mw
