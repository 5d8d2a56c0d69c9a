#include "editor/document/choice.h"

#include <utility>

namespace mw {

void Choice::setRound(TableRound round) {
    if (std::exchange(m_round, round) != round)
        emit roundChanged(round);
}

void Choice::setGhost(GhostIndex ghost) {
    if (std::exchange(m_ghost, ghost) != ghost)
        emit ghostChanged();
}

void Choice::setArea(const QRect& area) {
    if (std::exchange(m_area, area) != area)
        emit areaChanged();
}

void Choice::setLevel(Slot level, TableRound firstRound) {
    const bool startsElsewhere = std::exchange(m_firstRound, firstRound) != firstRound;
    if (std::exchange(m_level, level) == level) {
        if (startsElsewhere)
            setRound(firstRound);
        return;
    }
    emit levelChanged();
    setRound(firstRound);
    setGhost(0);
    setArea({});
}

void Choice::reset(TableRound firstRound) {
    setLevel(0, firstRound);
    setGhost(0);
    setArea({});
}

} // namespace mw
