#pragma once

#include "engine/level/maze.h"
#include "engine/level/result.h"

#include <QString>

namespace mw {

/// As in "13.5, 11".
QString placeText(Spot spot);
QString placeText(Cell cell);

/// These read what placeText() writes. The error is a sentence that says what is allowed.
Result<Spot, QString> parseGhostStart(const Maze& maze, const QString& text);
Result<Cell, QString> parseGhostCorner(const Maze& maze, const QString& text);

} // namespace mw
