#pragma once

#include "engine/formats/files.h"
#include "engine/level/level.h"
#include "engine/level/result.h"

// What carries a level's text from one person to another: a level card, an exported web page or a share code.

namespace mw {

/// Whether a PNG has the chunk for a level, be it whole or not.
bool hasCardText(const QByteArray& png);

/// The YAML in a level card. No pixel is decoded, and no more than maxFileBytes are unpacked.
Result<QByteArray, FileError> readCard(const QByteArray& picture);

/// The HTML element in which an exported page carries a level's or a campaign's text, for editing.
QByteArray sourceElementOf(const QByteArray& text);
bool hasSourceElement(const QByteArray& page);

/// The YAML in that element. Nothing in the page is run.
Result<QByteArray, FileError> readWebPage(const QByteArray& page);

/// The whole level as one line of ASCII letters and digits.
QString shareCode(const Level& level);

/// Whether a code begins anywhere in the text, be it whole or not.
bool holdsShareCode(const QString& text);

/// The YAML of the first whole code in the text, which may be wrapped, quoted with ">" and among other words.
Result<QByteArray, FileError> readShareCode(const QString& text);

/// The code of a level file's text as it stands, unchecked. shareCode() gives shorter ones.
QString shareCodeOfText(const QByteArray& levelText);

} // namespace mw
