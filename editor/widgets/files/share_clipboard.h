#pragma once

#include "engine/io/level_text.h"

namespace mw {

void copyShareCode(const Level& level);
Result<Level, FileError> levelOnClipboard();

} // namespace mw
