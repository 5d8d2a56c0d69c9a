#include "editor/document/new_level.h"

#include "engine/level/starter.h"

namespace mw {

LevelText newLevelText(const NewLevel& wanted) {
    Level level = starterLevel(wanted.tiles.width(), wanted.tiles.height());
    if (!wanted.name.isEmpty())
        level.name = wanted.name.toStdString();
    return *LevelText::of(level);
}

} // namespace mw
