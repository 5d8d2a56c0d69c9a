#pragma once

#include "engine/io/replay_file.h"

class QWidget;

namespace mw {

/// By its suffix or its first bytes, so that a damaged one is still refused as a replay.
bool isReplayFile(const QString& path);

/// Shows its progress if it takes long. None if the user cancels.
std::optional<Playback> playBackWithProgress(const Replay& replay, QWidget* parent);

/// Empty if the user cancels.
QString chooseReplayPath(const Campaign& campaign, QWidget* parent);

} // namespace mw
