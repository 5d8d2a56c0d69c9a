#include "editor/document/new_level.h"

#include "engine/formats/files.h"

namespace mw {
namespace {

Level levelToBeginWith(const NewLevel& wanted) {
    if (wanted.kind == NewMaze::ForGoal) {
        const QString path = ":/starters/" + QString::fromUtf8(goalKeys[ordinal(wanted.goal)]) + ".yaml";
        return LevelText::read(*readFile(path))->level();
    }
    const int width = wanted.tiles.width();
    const int height = wanted.tiles.height();
    if (wanted.kind == NewMaze::Grid)
        return starterLevel(width, height);
    if (wanted.kind == NewMaze::FromSeed)
        return wanted.varied ? *wanted.varied : generateLevel(wanted.seed, width, height);
    return blankLevel(width, height, wanted.kind == NewMaze::Solid ? Tile::Wall : Tile::Floor);
}

} // namespace

LevelText newLevelText(const NewLevel& wanted) {
    Level level = levelToBeginWith(wanted);
    if (!wanted.name.isEmpty())
        level.name = wanted.name.toStdString();
    return *LevelText::of(level);
}

} // namespace mw
