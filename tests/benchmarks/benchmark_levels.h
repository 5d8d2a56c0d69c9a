#pragma once

#include "engine/level/generator/generator.h"

#include <QString>

namespace mw::bench {

/// The file named on the command line, or else the built-in campaign.
QString chosenFile();
/// Its first level, which is playable.
const Level& classicLevel();

inline Level largestLevel() {
    return starterLevel(maxMazeSide, maxMazeSide);
}

} // namespace mw::bench
