#pragma once

#include "engine/io/file_error.h"
#include "engine/level/level.h"
#include "engine/level/result.h"

namespace mw {

struct KeptLevel {
    QString path;
    /// False if a file there held this very level already.
    bool isNew = false;
};

/// Saves `text`, which reads as the level, in the folder under a free name that is made from its own.
Result<KeptLevel, FileError> keepLevel(const Level& level, const QByteArray& text, const QString& folder);

} // namespace mw
