#pragma once

#include "engine/formats/identify.h"
#include "engine/level/level.h"

class QMimeData;

namespace mw {

void copyShareCode(const Level& level);
/// As the PNG itself, which keeps the level, and as pixels for programs that take no PNG.
void copyCardPicture(const QByteArray& png);
/// The copied file, text or picture. Unknown, with no path, if the clipboard holds nothing to open.
Identified identifyClipboard();

/// Empty unless it is one local file.
QString fileIn(const QMimeData* data);

} // namespace mw
