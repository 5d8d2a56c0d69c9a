#pragma once

#include "engine/io/level_text.h"

#include <QSize>

namespace mw {

struct NewLevel {
    QString name;
    QSize tiles{28, 31};
};

/// A playable level to begin from.
LevelText newLevelText(const NewLevel& wanted);

} // namespace mw
