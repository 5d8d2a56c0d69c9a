#include "engine/scene/pop_ups.h"

#include "engine/sim/goal_progress.h"
#include "engine/sim/scoring.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace mw {
namespace {

/// More ticks than this between two frames is a jump, not a slow frame.
constexpr Ticks longestFrameTicks = 30;

} // namespace

void PopUps::watch(const Stage& stage, const GameState& state, const std::vector<Point>& exits) {
    watchGhosts(stage, state);
    const Seen before = std::exchange(m_seen, {state.tick, state.round, state.score, fruitPlace(stage, state, state, 1),
                                               state.fruit.left, state.extraLifeGiven, state.ghostsMet,
                                               state.combo.multiplier(), state.dots.left(), isExitOpen(stage, state)});
    const auto isOver = [&](Ticks start) {
        return state.tick < start || state.tick >= start + lifetime || state.round != before.round;
    };
    std::erase_if(m_popUps, [&](const PopUp& popUp) { return isOver(popUp.start); });
    std::erase_if(m_bursts, [&](const auto& burst) { return isOver(burst.second); });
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
    if (stage.rules.combo && state.ghostsMet != 0 && state.ghostsMet != before.ghostsMet && state.phase != Phase::Dying)
        markChain(stage, state);
    if (m_seen.multiplier > before.multiplier) {
        m_popUps.push_back({{ComboSprite{m_seen.multiplier}, player, 0.5 + 0.25 * m_seen.multiplier}, state.tick});
        if (m_seen.multiplier == Combo::mostMultiplier)
            m_bursts.push_back({{player, 3, {SparkColor::Of::Player}}, state.tick});
    }
    if (m_seen.dotsLeft > before.dotsLeft)
        m_bursts.push_back({{player, 2, {SparkColor::Of::Flash}}, state.tick});
    if (m_seen.isExitOpen && !before.isExitOpen)
        for (const Point exit : exits)
            m_bursts.push_back({{exit, 4, {SparkColor::Of::Flash}}, state.tick});
}

/// A combo's ghost stops the game only for a beat, so its burst and points go on into play.
void PopUps::markChain(const Stage& stage, const GameState& state) {
    const Burst burst = burstOfEatenGhost(stage, state);
    m_bursts.emplace_back(burst, state.tick);
    // Such large numbers would pile up over the maze.
    std::erase_if(m_popUps, [](const PopUp& popUp) { return popUp.figure.scale > 1; });
    for (int link = 0; link < std::popcount(state.ghostsMet); ++link) {
        const int points = pointsInChain(stage.rules.ghostPoints, state.ghostsEatenThisFright - 1 - link, true);
        const double scale = chainScaleOf(stage, state);
        m_popUps.push_back(
            {{PointsSprite{points}, burst.center + Point(0, scale * (0.8 * link - 0.3)), scale}, state.tick});
    }
}

void PopUps::addBurstsTo(std::vector<Figure>& figures, Flashing flashing) const {
    for (const auto& [burst, start] : m_bursts) {
        addBurst(figures, burst, m_seen.tick - start, flashing);
        // So many in a row must not each light up.
        flashing.enabled = false;
    }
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
        figures.push_back(keptInside(
            {figure.sprite, risenFrom(figure.place, flashing.reduceMotion ? 1 : double(m_seen.tick - start) / lifetime),
             figure.scale},
            popUpReach, maze));
}

bool PopUps::showsExtraLife() const {
    return std::ranges::any_of(m_popUps,
                               [](const PopUp& popUp) { return popUp.figure.sprite == Sprite(ExtraLifeSprite{}); });
}

} // namespace mw
