#pragma once

#include "engine/level/generator/generator.h"
#include "engine/level/rules.h"
#include "engine/text_edit/level_text.h"

#include <QSize>

namespace mw {

enum class NewMaze : std::uint8_t { Grid, FromSeed, Empty, Solid, ForGoal };

struct NewLevel {
    QString name;
    QSize tiles{usualMazeWidth, usualMazeHeight};
    NewMaze kind = NewMaze::Grid;
    Seed seed = 1;
    /// A starting level for a goal has a size of its own.
    GoalKind goal = GoalKind::Dots;
    /// A seed's varied maze, which takes too long to make twice.
    std::optional<Level> varied{};
};

LevelText newLevelText(const NewLevel& wanted);

} // namespace mw
