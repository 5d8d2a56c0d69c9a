#pragma once

#include "engine/text_edit/level_text.h"

namespace mw {

/// Whether the bytes begin as a PNG does, or as one of the formats that chat programs turn a PNG into.
bool isPicture(const QByteArray& bytes);

/// The level in a level card. No pixel is decoded, and no more than maxFileBytes are unpacked.
Result<LevelText, FileError> readCard(const QByteArray& picture);

} // namespace mw
