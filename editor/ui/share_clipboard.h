#pragma once

#include "engine/text_edit/level_text.h"

class QMimeData;

namespace mw {

void copyShareCode(const Level& level);
/// As the PNG itself, which keeps the level, and as pixels for programs that take no PNG.
void copyCardPicture(const QByteArray& png);
/// Whether the clipboard is meant as a level, even if that has a fault.
bool isLevelOnClipboard();
/// From a share code, from a card that was copied as a picture, or from YAML, which may also be a campaign.
Result<LevelText, FileError> levelOnClipboard();

/// Empty unless it is one local file.
QString fileIn(const QMimeData* data);
QString fileOnClipboard();

} // namespace mw
