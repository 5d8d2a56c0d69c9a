#pragma once

#include "engine/formats/files.h"
#include "engine/level/level.h"
#include "engine/level/result.h"
#include "engine/level/validate.h"

#include <memory>
#include <optional>

namespace mw {

class YamlDocument;
struct YamlNode;

/// Starts a KeyPath at the top of the file and not at the level, as a campaign's own keys do.
inline constexpr std::string_view fileRootStep = "/";

/// Where a maze written as a `|` block lies in its file.
struct MazeBlock {
    TextPlace firstTile;
    /// The byte at which the first row's line starts.
    std::size_t begin = 0;

    std::size_t indent() const { return firstTile.column - 1; }
};

/// Where a level's keys and tiles are in its file. Copies are cheap, and an edit that moves no line leaves it true.
class SourceMap {
public:
    SourceMap() = default;
    /// `level` is a node of `document`.
    SourceMap(std::shared_ptr<const YamlDocument> document, const YamlNode& level, std::optional<MazeBlock> maze);

    /// The problem's key, or its place in the key's value. Else its first tile, else the nearest key that encloses it.
    TextPlace placeOf(const Problem& problem) const;
    /// Null if the file lacks it. Its offsets are those of the text as last parsed.
    const YamlNode* nodeAt(const KeyPath& path) const;
    /// None where the maze is a quoted string.
    const std::optional<MazeBlock>& mazeBlock() const { return m_maze; }

private:
    std::shared_ptr<const YamlDocument> m_document;
    const YamlNode* m_level = nullptr;
    std::optional<MazeBlock> m_maze;
};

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

/// Reads the level at a node: a file's root, or an entry of a campaign, whose format then covers it.
Result<ParsedLevel, FileError> readLevel(const std::shared_ptr<const YamlDocument>& document, const YamlNode& node,
                                         int campaignFormat = 1);

/// A file of one level. Refuses a campaign.
Result<ParsedLevel, FileError> readLevel(const QByteArray& text);

bool isCampaignNode(const YamlNode& node);

/// A warning for each name that this version has no picture for.
std::vector<Problem> unknownLooks(const Level& level);
/// With the nearest known name. None for a campaign's own scenery, which is not the level's to change.
std::vector<Fix> fixUnknownLook(Level level, const Problem& problem);

} // namespace mw
