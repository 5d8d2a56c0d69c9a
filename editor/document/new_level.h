#pragma once

#include "engine/level/generator/generator.h"
#include "engine/text_edit/level_text.h"

#include <QSize>

namespace mw {

enum class NewMaze : std::uint8_t { Grid, FromSeed, Empty, Solid };

struct NewLevel {
    QString name;
    QSize tiles{usualMazeWidth, usualMazeHeight};
    NewMaze kind = NewMaze::Grid;
    Seed seed = 1;
};

LevelText newLevelText(const NewLevel& wanted);

} // namespace mw
