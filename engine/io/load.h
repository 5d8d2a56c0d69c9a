#pragma once

#include "engine/io/level_text.h"

namespace mw {

inline constexpr const char* builtInCampaignPath = ":/levels/campaign.yaml";

struct LoadedLevel : ParsedLevel {
    /// The file that `map` points into: the level's own, or the campaign's that it is written in.
    QString file;
    /// The bytes of its own file; empty for a level written inside a campaign.
    QByteArray text;

    /// For the editor: its own file's text, or else the level freshly written.
    Result<LevelText, FileError> editable() const {
        return text.isEmpty() ? LevelText::of(level) : LevelText::read(text);
    }
};

/// A level or a campaign. A level is a campaign of one.
struct LoadedFile {
    QString path;
    bool isCampaign = false;
    std::string name;
    /// Never empty.
    std::vector<LoadedLevel> levels;
    /// A campaign's own unknown keys, and where they are.
    std::vector<Problem> unknownKeys;
    SourceMap map;
    /// The bytes of the file at `path`.
    QByteArray text;

    Campaign campaign() const;
    const LoadedLevel& levelForRound(int round) const;
};

/// The one way from a path, on disk or in the resources, to levels. They may have problems: see ParsedLevel.
Result<LoadedFile, FileError> loadFile(const QString& path);

} // namespace mw
