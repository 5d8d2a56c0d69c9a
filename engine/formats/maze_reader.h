#pragma once

#include "engine/formats/source_map.h"
#include "engine/formats/yaml/document.h"
#include "engine/level/maze.h"

namespace mw {

struct ParsedMaze {
    Maze maze;
    std::optional<MazeBlock> block;
};

/// Reads the value of `maze`, and notices rows that YAML took for comments. Throws ReadFault.
ParsedMaze readMaze(const YamlDocument& document, const YamlNode& node, int format);

} // namespace mw
