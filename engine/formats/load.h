#pragma once

#include "engine/formats/level_source.h"
#include "engine/text_edit/level_text.h"

#include <array>

namespace mw {

inline constexpr const char* builtInCampaignPath = ":/levels/campaign.yaml";
/// Every built-in campaign, in the order in which they are offered.
inline constexpr std::array<const char*, 2> builtInCampaignPaths{builtInCampaignPath, ":/levels/night-fair.yaml"};

struct LoadedLevel : ParsedLevel {
    /// The file that `map` points into: the level's own, or the campaign's that it is written in.
    QString file;
    /// The YAML of its own file; empty for a level written inside a campaign.
    QByteArray text;
};

/// A level or a campaign. A level is a campaign of one.
struct LoadedFile {
    QString path;
    bool isCampaign = false;
    std::string name;
    /// Never empty.
    std::vector<LoadedLevel> levels;
    /// About a campaign's own keys, and where they are.
    std::vector<Problem> warnings;
    SourceMap map;
    /// The bytes of the file at `path`, or the YAML that its card or code carries.
    QByteArray text;
    LevelSource source = LevelSource::Yaml;
    /// A campaign's own.
    std::string author;
    std::string notes;

    Campaign campaign() const;
    std::size_t indexForRound(int round) const { return levelIndexOfRound(round, levels.size()); }
    const LoadedLevel& levelForRound(int round) const { return levels[indexForRound(round)]; }
    /// That level as a file of its own, with its comments and unknown keys.
    QByteArray textOfLevel(std::size_t index) const;
};

/// The one way from a path, on disk or in the resources, to levels. The file is YAML, a level card or text that holds
/// a share code, whatever its name. The levels may have problems: see ParsedLevel.
Result<LoadedFile, FileError> loadFile(const QString& path);

} // namespace mw
