#pragma once

#include "engine/io/level_text.h"

class QMimeData;

namespace mw {

void copyShareCode(const Level& level);
/// From a share code, or from a card that was copied as a picture.
Result<Level, FileError> levelOnClipboard();

/// Empty unless it is one local file.
QString fileIn(const QMimeData* data);
QString fileOnClipboard();

} // namespace mw
