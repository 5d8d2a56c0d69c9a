#pragma once

#include "engine/formats/source_map.h"
#include "engine/level/maze.h"

#include <QByteArray>

// Works on a maze's rows where they lie in the file, with no YAML parser: fast enough for every mouse move.
namespace mw {

/// The text with `after` in place of `before`. At the same size, only the rows that differ are touched.
QByteArray withMazeRows(const QByteArray& text, const MazeBlock& block, const Maze& before, const Maze& after);

/// The maze in `edited`, if that differs from `text` in nothing but tiles. Otherwise it needs a full reading.
std::optional<Maze> mazeIfOnlyTilesDiffer(const QByteArray& text, const MazeBlock& block, const Maze& maze,
                                          const QByteArray& edited);

} // namespace mw
