#include "engine/scene/effects.h"

#include "engine/scene/darkness.h"
#include "engine/sim/player.h"
#include "engine/sim/progress.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

namespace mw {
namespace {

constexpr double burstTicks = 42;
constexpr Ticks ticksBetweenFireworks = 9;
constexpr double tilesPerFirework = 45;
constexpr Ticks startleTicks = 40;
constexpr double sparkScale = 0.6;
/// From a ripple's bright front to the end of its tail.
constexpr double rippleWidth = 5;
/// Each step repaints much of the maze, so a ripple has 30 a second and not 60.
constexpr Ticks ticksPerRippleStep = 2;
constexpr Ticks sweepTicks = 96;
constexpr int mostCallingDots = 3;
constexpr Ticks ticksBetweenCalls = 90;
/// More ticks than this between two frames is a jump, not a slow frame.
constexpr Ticks longestFrameTicks = 30;
/// Ripples any closer would light a wall more than three times a second, at the highest game speed.
constexpr Ticks leastTicksBetweenRipples = 30;
/// Shares of what is in sight, in the order that they go off.
constexpr std::array<Point, 8> fireworkPlaces{
    {{0.25, 0.25}, {0.78, 0.7}, {0.72, 0.2}, {0.2, 0.75}, {0.5, 0.14}, {0.86, 0.44}, {0.14, 0.48}, {0.5, 0.84}}};

/// `turns` counterclockwise from straight up.
Point rayOf(double length, double turns) {
    const double angle = 2 * std::numbers::pi * turns;
    return Point(-std::sin(angle), -std::cos(angle)) * length;
}

/// The burst as it looks `ticks` after it went off. Nothing before that, or once it has faded.
void addBurst(std::vector<Figure>& figures, const Burst& burst, double ticks, Flashing flashing) {
    const double age = ticks / burstTicks;
    if (age < 0 || age >= 1)
        return;
    const double waveScale = 1.8 + 0.6 * burst.size;
    if (flashing.reduceMotion) {
        figures.push_back({WaveSprite{WaveSprite::frames / 2, false}, burst.center, waveScale});
        return;
    }
    if (const int frame = static_cast<int>(age * 1.6 * WaveSprite::frames); frame < WaveSprite::frames)
        figures.push_back({WaveSprite{frame, flashing.enabled}, burst.center, waveScale});
    const int sparks = 10 + 4 * burst.size;
    const double reach = (2.2 + 0.8 * burst.size) * (1 - std::pow(1 - age, 3));
    const int size = static_cast<int>(std::ceil(std::min(0.3 + 2 * age, 1 - age * age) * SparkSprite::fullSize));
    for (int spark = 0; spark < sparks; ++spark) {
        const bool isOuter = spark % 2 == 0;
        const Point way = rayOf(reach * (isOuter ? 1 : 0.68), double(spark) / sparks);
        const SparkSprite inner{{SparkColor::Of::Flash}, (size * 2 + 2) / 3};
        figures.push_back({isOuter ? SparkSprite{burst.color, size} : inner,
                           burst.center + way + Point(0, 0.5 * age * age), sparkScale});
    }
}

/// Only while GameState::ghostsMet holds the ghosts just eaten.
Burst burstOfEatenGhost(const Stage& stage, const GameState& state) {
    const int eaten = std::countr_zero(state.ghostsMet);
    return {
        playerPlace(*stage.board, state, state, 1, state.playerMet),
        chainStepOf(stage, state),
        {SparkColor::Of::Ghost, stage.board->ghosts()[eaten].personality, colorOfGhost(*stage.board, state, eaten)}};
}

void addFireworks(std::vector<Figure>& figures, Point player, double ticks, const Rect& inSight, Flashing flashing) {
    if (flashing.reduceMotion) {
        constexpr int stars = 10;
        for (int star = 0; star < stars; ++star)
            figures.push_back({SparkSprite{}, player + rayOf(1.8, double(star) / stars), sparkScale});
        return;
    }
    addBurst(figures, {player, 3, {SparkColor::Of::Player}}, ticks, flashing);
    // Only the first burst flashes, since the others follow too quickly.
    flashing.enabled = false;
    // In a small maze they would go off on top of each other, and flicker.
    const auto room = static_cast<std::size_t>(inSight.size.x * inSight.size.y / tilesPerFirework);
    for (std::size_t index = 0; index < std::min(room, fireworkPlaces.size()); ++index) {
        const Point share = fireworkPlaces[index];
        const Point place = inSight.corner + Point(share.x * inSight.size.x, share.y * inSight.size.y);
        const SparkColor color{SparkColor::Of::Ghost, static_cast<Personality>(index % personalityKeys.size())};
        ticks -= ticksBetweenFireworks;
        addBurst(figures, {place, 1, color}, ticks, flashing);
    }
}

/// Whether a wall's face runs from a wall tile to the next, one `step` to the right or down.
bool isWallFace(const Maze& maze, Cell cell, Cell step) {
    const auto isCorridor = [&](Cell at) {
        return drawnTileAt(maze, at) != Tile::Wall && drawnTileAt(maze, at) != Tile::Void;
    };
    const Cell next = cell + step;
    const Cell side{step.y, step.x};
    return drawnTileAt(maze, next) == Tile::Wall &&
           std::ranges::any_of(std::array{cell + side, cell - side, next + side, next - side}, isCorridor);
}

/// `light` is from 0 to 1. Each tile has its own place and color for a spark, so that they do not stand in rows.
Figure sparkOnTile(Cell cell, double light) {
    const int scatter = (cell.x * 73 + cell.y * 151 + cell.x * cell.y * 7) % 12;
    const SparkColor color{scatter % 3 == 0 ? SparkColor::Of::Flash : SparkColor::Of::Player};
    const Point drift((scatter % 4 - 1.5) / 5, (light - 1) * (0.4 + scatter / 12.0));
    return {SparkSprite{color, static_cast<int>(std::ceil(light * (4 + scatter % 5)))}, Point(cell) + drift,
            sparkScale};
}

} // namespace

std::vector<Figure> burstsOf(const Stage& stage, const GameState& state, double blend, const Rect& inSight,
                             Flashing flashing) {
    std::vector<Figure> figures;
    if (state.phase == Phase::Cleared) {
        for (int seat = 0; seat < state.playerCount; ++seat)
            addFireworks(figures, playerPlace(*stage.board, state, state, 1, seat),
                         clearedTicks - state.phaseLeft + blend, seat == 0 ? inSight : Rect{}, flashing);
    } else if (state.phase == Phase::GhostEaten && state.ghostsMet != 0 && !stage.rules.combo) {
        const Ticks ticks = ghostEatenTicks * std::popcount(state.ghostsMet) - state.phaseLeft;
        addBurst(figures, burstOfEatenGhost(stage, state), ticks + blend, flashing);
    }
    return figures;
}

void addBeacons(std::vector<Figure>& figures, const Stage& stage, const GameState& state, Flashing flashing) {
    if (!areLastDots(stage, state))
        return;
    constexpr int full = BeaconSprite::fullSwell;
    const bool pulses = flashing.pulses() && state.phase != Phase::GameOver;
    const BeaconSprite beacon{pulses ? swellAt(state.tick, full) : full / 2};
    for (int dot = 0; const TileIndex tile : stage.board->dotTiles())
        if (state.dots.has(dot++))
            figures.push_back({beacon, Point(stage.board->square(tile).cell), 0.6});
}

void addStartle(std::vector<Figure>& figures, Point player, Ticks age, const Maze& maze, Flashing flashing) {
    if (age >= startleTicks)
        return;
    const int frame = flashing.reduceMotion ? StartleSprite::frames / 2 : age * StartleSprite::frames / startleTicks;
    const bool fitsAbove = player.y >= 1.8 || maze.height() - player.y < 3;
    figures.push_back(
        keptInside({StartleSprite{frame}, player + Point(0, fitsAbove ? -1.45 : 1.45), 1.25}, {0.95, 0.65}, maze));
}

std::vector<Figure> tagsOfPlayers(const std::vector<Point>& players, const Maze& maze, const Rect& inSight) {
    // A view of more tiles has smaller ones, and the numbers must stay legible.
    const double scale = 0.4 * std::max(2.0, std::floor(std::max(inSight.size.x, inSight.size.y) / 20 + 0.87));
    const double apart = 0.85 + 0.65 * scale;
    const bool formsRow = maze.width() >= std::min(maze.height(), 10);
    std::vector<Figure> tags;
    tags.reserve(players.size());
    for (int seat = 0; const Point player : players) {
        const bool isAbove = player.y - inSight.corner.y >= apart + 0.5 * scale;
        const SeatSprite sprite{seat++, isAbove ? SeatSprite::Part::TagAbove : SeatSprite::Part::TagBelow};
        Figure tag = keptInside({sprite, player + Point(0, isAbove ? -apart : apart), scale}, {0.56, 0.56}, maze);
        const Point inward = inSight.center() - tag.place;
        const Point step =
            formsRow ? Point(std::copysign(scale, inward.x), 0) : Point(0, std::copysign(scale, inward.y));
        while (std::ranges::any_of(
            tags, [&](const Figure& other) { return Rect{other.place, {}}.grownBy(scale).contains(tag.place); }))
            tag.place = tag.place + step / 16;
        tags.push_back(tag);
    }
    return tags;
}

void addPointers(std::vector<Figure>& figures, const Rect& inSight) {
    constexpr double inset = 1.2;
    constexpr double nearTiles = 7;
    const Rect seen = inSight.grownBy(0.6);
    std::vector<Figure> pointers;
    for (const Figure& figure : figures) {
        const auto* ghost = std::get_if<GhostSprite>(&figure.sprite);
        if (ghost == nullptr || figure.isEcho || seen.contains(figure.place) || ghost->look == GhostLook::Eyes ||
            ghost->look == GhostLook::Reforming)
            continue;
        const Point place = inSight.grownBy(-inset).nearestTo(figure.place);
        const Point way = figure.place - place;
        const double turns = 1 + std::atan2(-way.y, way.x) / (2 * std::numbers::pi);
        PointerSprite pointer{*ghost,
                              static_cast<int>(std::lround(turns * PointerSprite::headings)) % PointerSprite::headings};
        pointer.ghost.frame = 0;
        pointer.ghost.facing = Direction::None;
        const double scale = way.length() < nearTiles ? 1.3 : 1;
        pointers.push_back({pointer, place, scale});
        pointers.push_back({pointer.ghost, place, 0.56 * scale});
    }
    figures.insert(figures.end(), pointers.begin(), pointers.end());
}

Ripple rippleOfChain(Point center, int step) {
    return {center, step < 3 ? GlowSprite::Hue::Chain : GlowSprite::Hue::Gold, 12.0 + 5 * step};
}

void addRipple(std::vector<Figure>& figures, const Ripple& ripple, Ticks ticks, const Maze& maze, const Rect& inSight,
               Flashing flashing) {
    const double run = 1 + ripple.speed * (ticks - ticks % ticksPerRippleStep);
    if (run >= ripple.reach + rippleWidth)
        return;
    // Reduced motion: the ripple stands still, near its center.
    const double front = flashing.reduceMotion ? rippleWidth : run;
    forEachCellIn(maze, Rect{ripple.center, {}}.grownBy(front), [&](Cell cell) {
        const double distance = (Point(cell) - ripple.center).length();
        const double behind = (front - distance) / rippleWidth;
        const double light = std::min({5 * behind, 1.5 * (1 - behind), 3 * (1 - distance / ripple.reach), 1.0});
        if (light <= 0 || !inSight.grownBy(1).contains(Point(cell)) || maze[cell] == Tile::Void)
            return;
        const int strength = static_cast<int>(std::ceil(light * GlowSprite::fullStrength));
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}})
            if (maze[cell] == Tile::Wall && flashing.enabled && isWallFace(maze, cell, step))
                figures.push_back({GlowSprite{ripple.hue, strength, step.y == 1}, Point(cell) + Point(step) / 2});
        if (maze[cell] != Tile::Wall && ripple.sparkles && !flashing.reduceMotion)
            figures.push_back(sparkOnTile(cell, light));
    });
}

void addRipplesOf(std::vector<Figure>& figures, const Stage& stage, const GameState& state, const Rect& inSight,
                  Flashing flashing) {
    const Board& board = *stage.board;
    if (state.phase == Phase::Cleared) {
        const Point player = playerPlace(board, state, state, 1);
        const double reach = 1.3 * ((player - inSight.center()).length() + inSight.size.length() / 2);
        addRipple(figures, {player, GlowSprite::Hue::Gold, reach, (reach + rippleWidth) / sweepTicks, true},
                  clearedTicks - state.phaseLeft, board.maze(), inSight, flashing);
    } else if (state.phase == Phase::Play && state.frightLeft == 0 && flashing.pulses() && areLastDots(stage, state) &&
               state.dots.left() <= mostCallingDots) {
        for (int dot = 0; const TileIndex tile : board.dotTiles())
            if (state.dots.has(dot++))
                addRipple(figures, {Point(board.square(tile).cell), GlowSprite::Hue::Gold, 5, 0.2},
                          state.tick % ticksBetweenCalls, board.maze(), inSight, flashing);
    }
}

void LastingEffects::watch(const Stage& stage, const GameState& state, const std::vector<Point>& exits) {
    const bool isSameRound = std::exchange(m_board, stage.board) == stage.board && state.round == m_seen.round;
    const auto isOver = [&](const auto& timed) {
        return state.tick < timed.start || state.tick >= timed.start + lifetime || !isSameRound;
    };
    std::erase_if(m_popUps, isOver);
    std::erase_if(m_bursts, isOver);
    std::erase_if(m_ripples, isOver);
    const bool goesOn = isSameRound && state.tick >= m_seen.tick && state.tick <= m_seen.tick + longestFrameTicks;
    if (!goesOn || state.phase != Phase::Play || state.tick >= m_nearMissAt.value_or(0) + nearMissCooldownTicks)
        m_nearMissAt.reset();
    if (goesOn && state.tick > m_seen.tick) {
        markChanges(stage, m_seen, state, exits);
        markRipples(stage, m_seen, state);
    }
    m_seen = state;
}

void LastingEffects::markChanges(const Stage& stage, const GameState& before, const GameState& state,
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

void LastingEffects::markRipples(const Stage& stage, const GameState& before, const GameState& state) {
    std::optional<Ripple> ripple;
    forEachChangedDot(*stage.board, before.dots, state.dots, [&](TileIndex tile) {
        if (const Square& square = stage.board->square(tile);
            square.tile == Tile::Energizer && !state.dots.has(square.dot))
            ripple = Ripple{Point(square.cell), GlowSprite::Hue::Fright, 16};
    });
    if (state.ghostsEatenThisFright > before.ghostsEatenThisFright)
        ripple = rippleOfChain(playerPlace(*stage.board, state, state, 1, state.playerMet), chainStepOf(stage, state));
    if (ripple && (m_ripples.empty() || state.tick >= m_ripples.back().start + leastTicksBetweenRipples))
        m_ripples.push_back({*ripple, state.tick});
}

void LastingEffects::addRipplesTo(std::vector<Figure>& figures, const Rect& inSight, Flashing flashing) const {
    // A clear has a ripple of its own.
    if (m_seen.phase != Phase::Cleared && m_seen.phase != Phase::GameOver)
        for (const auto& [ripple, start] : m_ripples)
            addRipple(figures, ripple, m_seen.tick - start, m_board->maze(), inSight, flashing);
}

/// A combo's ghost stops the game only for a beat, so its burst and points go on into play.
void LastingEffects::markChain(const Stage& stage, const GameState& state) {
    const Burst burst = burstOfEatenGhost(stage, state);
    m_bursts.push_back({burst, state.tick});
    // Such large numbers would pile up over the maze.
    std::erase_if(m_popUps, [](const auto& popUp) { return popUp.effect.scale > 1; });
    for (int link = 0; link < std::popcount(state.ghostsMet); ++link) {
        const int points = pointsInChain(stage.rules.ghostPoints, state.ghostsEatenThisFright - 1 - link, true);
        const double scale = chainScaleOf(stage, state);
        m_popUps.push_back(
            {{PointsSprite{points}, burst.center + Point(0, scale * (0.8 * link - 0.3)), scale}, state.tick});
    }
}

void LastingEffects::addBurstsTo(std::vector<Figure>& figures, Flashing flashing) const {
    Ticks mayLightAt = 0;
    for (const auto& [burst, start] : m_bursts) {
        // Bursts in quick succession must not each light up.
        const bool isLit = flashing.enabled && start >= mayLightAt;
        addBurst(figures, burst, m_seen.tick - start, {isLit, flashing.speedPercent, flashing.reduceMotion});
        mayLightAt = start + ticksPerSecond * std::max(flashing.speedPercent, 100) / 300;
    }
}

std::optional<Ticks> LastingEffects::nearMissAge() const {
    return m_nearMissAt ? std::optional(m_seen.tick - *m_nearMissAt) : std::nullopt;
}

void LastingEffects::addPopUpsTo(std::vector<Figure>& figures, const Maze& maze, Flashing flashing) const {
    for (const auto& [figure, start] : m_popUps)
        figures.push_back(keptInside(
            {figure.sprite, risenFrom(figure.place, flashing.reduceMotion ? 1 : double(m_seen.tick - start) / lifetime),
             figure.scale},
            popUpReach, maze));
}

bool LastingEffects::showsExtraLife() const {
    return std::ranges::any_of(m_popUps,
                               [](const auto& popUp) { return popUp.effect.sprite == Sprite(ExtraLifeSprite{}); });
}

} // namespace mw
