#pragma once

#include "editor/ui/gif/game_gif.h"
#include "editor/ui/guarded_save.h"

namespace mw {

/// Asks where, and shows its progress. Gives the file, or none if the user cancels at either step.
Result<std::optional<KnownFile>, FileError> saveGifAs(const Timeline& game, Stretch stretch, QWidget* parent);

} // namespace mw
