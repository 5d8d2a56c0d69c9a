#pragma once

#include "engine/sim/units.h"

#include <QLocale>
#include <QString>

namespace mw {

/// As in 1:07.35. Any two times read differently.
inline QString formatTime(Ticks time) {
    const int seconds = time / ticksPerSecond;
    const int hundredths = time % ticksPerSecond * 100 / ticksPerSecond;
    return QString::asprintf("%d:%02d", seconds / 60, seconds % 60) + QLocale().decimalPoint() +
           QString::asprintf("%02d", hundredths);
}

} // namespace mw
