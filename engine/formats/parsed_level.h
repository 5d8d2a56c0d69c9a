#pragma once

#include "engine/formats/source_map.h"
#include "engine/level/level.h"

namespace mw {

/// The newest `format` that this version reads. It writes the oldest that will do.
inline constexpr int levelFormat = 3;

/// A key that only a newer format than its file's knows. There it is its author's note, whatever its value.
struct NewerKey {
    KeyPath path;
    int format = levelFormat;
};

/// A level, and what else reading it showed.
struct ParsedLevel {
    Level level;
    /// About the text and not the level: unknown keys and words, and text that a comment cut short.
    std::vector<Problem> warnings;
    SourceMap map;
    /// The one that it was read under: its own, or its campaign's if that is newer.
    int format = 1;
    /// These are among the unknown keys too.
    std::vector<NewerKey> newerKeys;

    /// validate()'s problems, then the warnings.
    std::vector<Problem> problems() const;
};

} // namespace mw
