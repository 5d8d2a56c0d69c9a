#pragma once

#include "editor/ui/guarded_save.h"
#include "engine/formats/replay_file.h"

class QWidget;

namespace mw {

/// Shows its progress if it takes long. None if the user cancels.
std::optional<Playback> playBackWithProgress(const Replay& replay, QWidget* parent);

/// Asks where. Gives the file, or none if the user cancels.
Result<std::optional<KnownFile>, FileError> saveReplayAs(const Timeline& game, QWidget* parent);

} // namespace mw
