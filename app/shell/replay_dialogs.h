#pragma once

#include "editor/ui/guarded_save.h"
#include "engine/formats/replay_file.h"

class QWidget;

namespace mw {

/// By its suffix or its first bytes, so that a damaged one is still refused as a replay.
bool isReplayFile(const QString& path);

/// Shows its progress if it takes long. None if the user cancels.
std::optional<Playback> playBackWithProgress(const Replay& replay, QWidget* parent);

/// Asks where. Gives the file, or none if the user cancels.
Result<std::optional<KnownFile>, FileError> saveReplayAs(const Timeline& game, QWidget* parent);

} // namespace mw
