#pragma once

#include "app/shell/arcade.h"
#include "engine/text_edit/level_text.h"

#include <functional>

namespace mw {

class Screen;

/// A level that came by the clipboard, to play, to keep, or to `edit`.
Screen* pastedScreen(const Arcade& arcade, const LevelText& pasted, const std::function<void()>& edit);

} // namespace mw
