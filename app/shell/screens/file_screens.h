#pragma once

#include "app/shell/arcade.h"
#include "engine/formats/identify.h"

namespace mw {

/// A file playing, a pasted level on offer, or a card that says why not. Null for what goes to the editor.
Screen* screenForFile(const Arcade& arcade, const Identified& file, Round round = 1, std::optional<Seed> seed = {});

/// A replay file playing, or a card that says why not. Null if the user canceled its loading.
Screen* replayScreen(const Arcade& arcade, const QString& path);

} // namespace mw
