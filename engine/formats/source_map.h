#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/problem.h"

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

} // namespace mw
