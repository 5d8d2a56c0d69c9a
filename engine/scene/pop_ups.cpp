#include "engine/scene/pop_ups.h"

#include "engine/sim/progress.h"
#include "engine/sim/scoring.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace mw {
namespace {

/// More ticks than this between two frames is a jump, not a slow frame.
constexpr Ticks longestFrameTicks = 30;
/// Ripples any closer would light a wall more than three times a second, at the highest game speed.
constexpr Ticks leastTicksBetweenRipples = 30;

} // namespace

void PopUps::watch(const Stage& stage, const GameState& state, const std::vector<Point>& exits) {
    const bool isSameRound = std::exchange(m_board, stage.board) == stage.board && state.round == m_seen.round;
    const auto isOver = [&](Ticks start) {
        return state.tick < start || state.tick >= start + lifetime || !isSameRound;
    };
    std::erase_if(m_popUps, [&](const PopUp& popUp) { return isOver(popUp.start); });
    std::erase_if(m_bursts, [&](const auto& burst) { return isOver(burst.second); });
    std::erase_if(m_ripples, [&](const auto& ripple) { return isOver(ripple.second); });
    const bool goesOn = isSameRound && state.tick >= m_seen.tick && state.tick <= m_seen.tick + longestFrameTicks;
    if (!goesOn || state.phase != Phase::Play || state.tick >= m_nearMissAt.value_or(0) + nearMissCooldownTicks)
        m_nearMissAt.reset();
    if (goesOn && state.tick > m_seen.tick) {
        markChanges(stage, m_seen, state, exits);
        markRipples(stage, m_seen, state);
    }
    m_seen = state;
}

void PopUps::markChanges(const Stage& stage, const GameState& before, const GameState& state,
                         const std::vector<Point>& exits) {
    if (const std::optional<int> seat = seatOfNearMiss(stage, before, state); seat && !m_nearMissAt) {
        m_nearMissAt = state.tick;
        m_nearMissSeat = *seat;
    }
    int eater = 0;
    for (int seat = 0; seat < state.playerCount; ++seat) {
        const Point place = playerPlace(*stage.board, state, state, 1, seat);
        if (state.playerSlots[seat].shieldLeft > before.playerSlots[seat].shieldLeft)
            m_bursts.push_back({{place, 0, {SparkColor::Of::Flash}}, state.tick});
        eater = state.playerSlots[seat].deeds != before.playerSlots[seat].deeds ? seat : eater;
    }
    const Point player = playerPlace(*stage.board, state, state, 1, eater);
    const int points = stage.tuning.fruitPoints;
    // A level's own dots may score as much as a fruit, so the score alone cannot tell that it was eaten.
    const bool wentEarly =
        state.fruit.left == 0 && before.fruit.left > state.tick - before.tick && state.phase != Phase::Dying;
    if (const auto fruit = fruitPlace(stage, before, before, 1);
        fruit && wentEarly && points > 0 && state.score - before.score >= points)
        m_popUps.push_back({{PointsSprite{points}, *fruit}, state.tick});
    // A line higher, clear of the points that earned it.
    if (state.extraLifeGiven && !before.extraLifeGiven)
        m_popUps.push_back({{ExtraLifeSprite{}, player + Point(0, player.y > 2.2 ? -1 : 1)}, state.tick});
    if (stage.rules.combo && state.ghostsMet != 0 && state.ghostsMet != before.ghostsMet && state.phase != Phase::Dying)
        markChain(stage, state);
    if (const int multiplier = state.combo.multiplier(); multiplier > before.combo.multiplier()) {
        m_popUps.push_back({{ComboSprite{multiplier}, player, 0.5 + 0.25 * multiplier}, state.tick});
        if (multiplier == Combo::mostMultiplier)
            m_bursts.push_back({{player, 3, {SparkColor::Of::Player}}, state.tick});
    }
    if (state.dots.left() > before.dots.left())
        m_bursts.push_back({{player, 2, {SparkColor::Of::Flash}}, state.tick});
    if (isExitOpen(stage, state) && !isExitOpen(stage, before))
        for (const Point exit : exits)
            m_bursts.push_back({{exit, 4, {SparkColor::Of::Flash}}, state.tick});
}

void PopUps::markRipples(const Stage& stage, const GameState& before, const GameState& state) {
    std::optional<Ripple> ripple;
    forEachChangedDot(*stage.board, before.dots, state.dots, [&](TileIndex tile) {
        if (const Square& square = stage.board->square(tile);
            square.tile == Tile::Energizer && !state.dots.has(square.dot))
            ripple = rippleOfEnergizer(square.cell);
    });
    if (state.ghostsEatenThisFright > before.ghostsEatenThisFright)
        ripple = rippleOfChain(playerPlace(*stage.board, state, state, 1, state.playerMet), chainStepOf(stage, state));
    if (ripple && (m_ripples.empty() || state.tick >= m_ripples.back().second + leastTicksBetweenRipples))
        m_ripples.emplace_back(*ripple, state.tick);
}

void PopUps::addRipplesTo(std::vector<Figure>& figures, const Rect& inSight, Flashing flashing) const {
    // A clear has its own.
    if (m_seen.phase != Phase::Cleared && m_seen.phase != Phase::GameOver)
        for (const auto& [ripple, start] : m_ripples)
            addRipple(figures, ripple, m_seen.tick - start, m_board->maze(), inSight, flashing);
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
    Ticks mayLightAt = 0;
    for (const auto& [burst, start] : m_bursts) {
        // Bursts in quick succession must not each light up.
        const bool isLit = flashing.enabled && start >= mayLightAt;
        addBurst(figures, burst, m_seen.tick - start, {isLit, flashing.speedPercent, flashing.reduceMotion});
        mayLightAt = start + ticksPerSecond * std::max(flashing.speedPercent, 100) / 300;
    }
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
