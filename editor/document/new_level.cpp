#include "editor/document/new_level.h"

#include "engine/level/generator/generator.h"
#include "engine/level/starter.h"

namespace mw {

LevelText newLevelText(const NewLevel& wanted) {
    const int width = wanted.tiles.width();
    const int height = wanted.tiles.height();
    Level level = wanted.seed ? generateLevel(*wanted.seed, width, height) : starterLevel(width, height);
    if (!wanted.name.isEmpty())
        level.name = wanted.name.toStdString();
    return *LevelText::of(level);
}

} // namespace mw
