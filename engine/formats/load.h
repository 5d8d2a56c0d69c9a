#pragma once

#include "engine/formats/identify.h"
#include "engine/formats/level_reader.h"
#include "engine/level/result.h"
#include "engine/sim/game.h"

#include <array>

namespace mw {

inline constexpr const char* builtInCampaignPath = ":/levels/campaign.yaml";
/// Every built-in campaign, in the order in which they are offered.
inline constexpr std::array<const char*, 3> builtInCampaignPaths{builtInCampaignPath, ":/levels/night-fair.yaml",
                                                                 ":/levels/deep-water.yaml"};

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
    /// As yamlOf() gives it.
    QByteArray text;
    FileType source = FileType::Level;
    /// A campaign's own.
    std::string author;
    std::string notes;

    Campaign campaign() const;
    Slot slotFor(Round round) const { return slotOf(round, levels.size()); }
    const LoadedLevel& levelForRound(Round round) const { return levels[slotFor(round)]; }
};

/// A level's or a campaign's own text, or what a card, a page or a share code carries. Any other type is refused.
Result<QByteArray, FileError> yamlOf(const Identified& file);

/// The one way to levels, which may have problems: see ParsedLevel.
Result<LoadedFile, FileError> loadLevels(const Identified& file);
/// On disk or in the resources.
Result<LoadedFile, FileError> loadFile(const QString& path);

/// Reads a level's or a campaign's text, and the level files that it names inside the folder of `path`.
/// With no path, it may name none.
Result<LoadedFile, FileError> readLevelsOf(const QByteArray& text, const QString& path);

/// A file's course, or its first error, with the place.
Result<std::shared_ptr<const Course>, FileError> courseOf(const LoadedFile& file);
Result<std::shared_ptr<const Course>, FileError> loadCourse(const QString& path);

} // namespace mw
