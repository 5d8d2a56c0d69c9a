#pragma once

#include "engine/io/level_text.h"
#include "engine/level/random.h"

#include <QSize>

namespace mw {

enum class NewMaze : std::uint8_t { Grid, FromSeed, Empty, Solid };

struct NewLevel {
    QString name;
    QSize tiles{28, 31};
    NewMaze kind = NewMaze::Grid;
    Seed seed = 1;
};

LevelText newLevelText(const NewLevel& wanted);

} // namespace mw
