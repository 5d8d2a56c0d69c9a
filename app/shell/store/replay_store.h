#pragma once

#include "engine/io/replay_file.h"

namespace mw {

/// Atomic. Returns the failure, if any.
std::optional<FileError> saveReplay(const QString& path, const Timeline& timeline);

} // namespace mw
