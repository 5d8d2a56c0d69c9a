#include "editor/document/choice.h"

#include <utility>

namespace mw {

void Choice::setRound(int round) {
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

void Choice::setLevel(std::size_t level) {
    if (std::exchange(m_level, level) == level)
        return;
    emit levelChanged();
    setRound(static_cast<int>(level) + 1);
    setGhost(0);
    setArea({});
}

void Choice::reset() {
    setLevel(0);
    setGhost(0);
    setArea({});
}

} // namespace mw
