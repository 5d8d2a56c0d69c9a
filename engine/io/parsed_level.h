#pragma once

#include "engine/io/source_map.h"
#include "engine/level/level.h"

namespace mw {

/// The newest `format` that this version reads, and the one it writes.
inline constexpr int levelFormat = 1;

/// A level, and what else reading it showed.
struct ParsedLevel {
    Level level;
    std::vector<Problem> unknownKeys;
    SourceMap map;

    /// validate()'s problems, then the unknown keys.
    std::vector<Problem> problems() const;
};

} // namespace mw
