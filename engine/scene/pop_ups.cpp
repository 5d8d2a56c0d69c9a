#include "engine/scene/pop_ups.h"

#include "engine/scene/moments.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// More ticks than this between two frames is a jump, not a slow frame.
constexpr Ticks longestFrameTicks = 30;

} // namespace

void PopUps::watch(const Stage& stage, const GameState& state) {
    watchGhosts(stage, state);
    const Seen before = std::exchange(m_seen, {state.tick, state.round, state.score, fruitPlace(stage, state, state, 1),
                                               state.fruit.left, state.extraLifeGiven});
    std::erase_if(m_popUps, [&](const PopUp& popUp) {
        return state.tick < popUp.start || state.tick >= popUp.start + lifetime || state.round != before.round;
    });
    if (state.round != before.round || state.tick <= before.tick || state.tick > before.tick + longestFrameTicks)
        return;
    const Point player = playerPlace(*stage.board, state, state, 1);
    const int points = stage.tuning.fruitPoints;
    // A level's own dots may score as much as a fruit, so the score alone cannot tell that it was eaten.
    const bool wentEarly = !m_seen.fruit && before.fruitLeft > state.tick - before.tick && state.phase != Phase::Dying;
    if (before.fruit && wentEarly && points > 0 && state.score - before.score >= points)
        m_popUps.push_back({{PointsSprite{points}, *before.fruit}, state.tick});
    // A line higher, clear of the points that earned it.
    if (state.extraLifeGiven && !before.extraLifeGiven)
        m_popUps.push_back({{ExtraLifeSprite{}, player + Point(0, player.y > 2.2 ? -1 : 1)}, state.tick});
}

void PopUps::watchGhosts(const Stage& stage, const GameState& state) {
    const bool goesOn = std::exchange(m_board, stage.board) == stage.board && state.phase == Phase::Play &&
                        state.tick >= m_lastState.tick && state.tick <= m_lastState.tick + longestFrameTicks;
    if (!goesOn || (m_nearMissAt && state.tick >= *m_nearMissAt + nearMissCooldownTicks))
        m_nearMissAt.reset();
    if (goesOn && !m_nearMissAt && isNearMiss(stage, m_lastState, state))
        m_nearMissAt = state.tick;
    m_lastState = state;
}

std::optional<Ticks> PopUps::nearMissAge() const {
    return m_nearMissAt ? std::optional(m_seen.tick - *m_nearMissAt) : std::nullopt;
}

void PopUps::addTo(std::vector<Figure>& figures, const Maze& maze, Flashing flashing) const {
    for (const auto& [figure, start] : m_popUps)
        figures.push_back(
            keptInside({figure.sprite,
                        risenFrom(figure.place, flashing.reduceMotion ? 1 : double(m_seen.tick - start) / lifetime)},
                       popUpReach, maze));
}

bool PopUps::showsExtraLife() const {
    return std::ranges::any_of(m_popUps,
                               [](const PopUp& popUp) { return popUp.figure.sprite == Sprite(ExtraLifeSprite{}); });
}

} // namespace mw
