#pragma once

#include "engine/io/level_text.h"
#include "engine/level/random.h"

#include <QSize>

namespace mw {

struct NewLevel {
    QString name;
    QSize tiles{28, 31};
    /// Unset gives a plain grid of corridors.
    std::optional<Seed> seed;
};

/// A playable level to begin from.
LevelText newLevelText(const NewLevel& wanted);

} // namespace mw
