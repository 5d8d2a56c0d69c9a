#include "engine/scene/figures.h"

#include "engine/scene/moments.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

/// All stand still for a moment after a catch, so that the player sees what happened.
constexpr Ticks caughtStillTicks = 30;
constexpr Ticks ticksPerDeathFrame = 3;
constexpr Ticks ticksPerSwayFrame = 5;
constexpr Ticks ticksPerSleepFrame = 20;
constexpr Ticks chompTicks = 12;

/// Takes the short way over a seam, and does not slide across a jump of more than a tile.
Point placeBetween(const Maze& maze, Position from, Position to, double blend) {
    const Point end = Point(to.x, to.y) / tileLength;
    const Point step(std::remainder(double(to.x - from.x) / tileLength, maze.width()),
                     std::remainder(double(to.y - from.y) / tileLength, maze.height()));
    return step.length() > 1 ? end : end - step * (1 - blend);
}

/// Twin portals may be too near each other for a jump to show by its length.
double blendOf(const Actor& before, const Actor& now, double blend) {
    return now.hasJumped && now.tile != before.tile ? 1 : blend;
}

/// A new round may be on another board, where the earlier state's tiles mean nothing.
const GameState& blendStart(const GameState& previous, const GameState& current) {
    return previous.round == current.round && previous.ghostCount == current.ghostCount ? previous : current;
}

/// How far its twin across the seam is from a figure near either end of an axis; 0 elsewhere.
double seamShift(double place, int side) {
    if (place < 0)
        return side;
    return place > side - 1 ? -side : 0;
}

void addAcrossSeams(std::vector<Figure>& figures, const Maze& maze, const Figure& figure) {
    figures.push_back(figure);
    const Point shiftX(seamShift(figure.place.x, maze.width()), 0);
    const Point shiftY(0, seamShift(figure.place.y, maze.height()));
    for (const Point shift : {shiftX, shiftY}) {
        if (shift == Point())
            continue;
        figures.push_back(figure);
        figures.back().place = figure.place + shift;
        figures.back().isEcho = true;
    }
}

int deathFrameOf(const GameState& state) {
    if (state.phase != Phase::Dying)
        return 0;
    return std::clamp((dyingTicks - state.phaseLeft - caughtStillTicks) / ticksPerDeathFrame, 0,
                      PlayerSprite::deathFrames);
}

PlayerSprite playerSpriteOf(const GameState& previous, const GameState& current, Flashing flashing) {
    PlayerSprite sprite{.facing = current.player.facing, .death = deathFrameOf(current)};
    // It lies dazed and then is gone, without the spin.
    if (flashing.reduceMotion && sprite.death < PlayerSprite::deathFrames)
        sprite.death = std::min(sprite.death, 1);
    const bool moves = previous.player.tile != current.player.tile || previous.player.along != current.player.along;
    if (current.phase == Phase::Play && (moves || previous.player.pause > 0))
        sprite.mouth = std::min(std::abs(current.tick % chompTicks - chompTicks / 2), PlayerSprite::widestMouth);
    return sprite;
}

GhostSprite ghostSpriteOf(const Stage& stage, const GameState& state, int index, Flashing flashing) {
    const Ghost& ghost = state.ghosts()[index];
    const BoardGhost& seat = stage.board->ghosts()[index];
    const Ticks tick = flashing.reduceMotion ? 0 : state.tick;
    const int sway = (tick / ticksPerSwayFrame + index) % GhostSprite::swayFrames;
    if (ghost.status == GhostStatus::Eyes)
        return {seat.personality, ghost.facing, GhostLook::Eyes, 0, seat.color};
    if (ghost.status == GhostStatus::Reforming) {
        const int frame = (reformTicks - ghost.reformLeft) * GhostSprite::reformFrames / reformTicks;
        return {seat.personality, Direction::None, GhostLook::Reforming,
                std::clamp(frame, 0, GhostSprite::reformFrames - 1), seat.color};
    }
    if (ghost.frightened)
        return {.look = flashing.lightsGhosts(stage, state) ? GhostLook::Flashing : GhostLook::Frightened,
                .frame = sway,
                .hasOwnBehavior = seat.hasOwnBehavior};
    if (ghost.status == GhostStatus::Asleep)
        return {seat.personality,  Direction::None,
                GhostLook::Asleep, tick / ticksPerSleepFrame % GhostSprite::swayFrames,
                seat.color,        seat.hasOwnBehavior};
    return {seat.personality, ghost.facing, GhostLook::Normal, sway, seat.color, seat.hasOwnBehavior};
}

/// Over the actor, or under it where the maze ends above.
Figure seatTagOf(int seat, Point actor) {
    constexpr double apart = 1.5;
    const bool isAbove = actor.y >= apart;
    return {SeatSprite{seat, isAbove ? SeatSprite::Part::TagAbove : SeatSprite::Part::TagBelow},
            actor + Point(0, isAbove ? -apart : apart)};
}

bool isGhostShown(const GameState& state, int index) {
    if (state.phase == Phase::GhostEaten)
        return (state.ghostsMet & (1U << static_cast<unsigned>(index))) == 0;
    return state.phase != Phase::Cleared && state.phase != Phase::GameOver && deathFrameOf(state) == 0;
}

/// The fright that is left, in `steps` of the whole, rounded up.
int frightStepsOf(const Stage& stage, const GameState& state, int steps) {
    const Ticks whole = std::max({stage.tuning.fright, state.frightLeft, 1});
    return (state.frightLeft * steps + whole - 1) / whole;
}

/// None once there is no ghost left to eat.
std::optional<DialSprite> dialOf(const Stage& stage, const GameState& state) {
    if (state.phase != Phase::Play || state.frightLeft == 0 || std::ranges::none_of(state.ghosts(), &Ghost::frightened))
        return std::nullopt;
    return DialSprite{frightStepsOf(stage, state, DialSprite::steps),
                      (state.frightLeft + ticksPerSecond - 1) / ticksPerSecond, isFrightEnding(stage, state)};
}

/// They grow along the chain, and stay inside the maze.
Figure ghostPointsOf(const GameState& state, Point player, const Maze& maze, Flashing flashing) {
    const double scale = 1.25 + 0.3 * chainStepOf(state);
    Point place = risenFrom(player, flashing.reduceMotion ? 1 : 1 - double(state.phaseLeft) / ghostEatenTicks, maze);
    place.x = std::max(std::min(place.x, maze.width() - 0.5 - scale), scale - 0.5);
    place.y = std::max(place.y + std::copysign(0.4 * scale, place.y - player.y), 0.4 * scale - 0.5);
    return {PointsSprite{state.ghostPoints}, place, scale};
}

} // namespace

Point risenFrom(Point place, double age, const Maze& maze) {
    const double left = 1 - std::max(age, 0.0);
    const double rise = 0.6 + 0.6 * (1 - left * left * left);
    const double x = std::max(std::min(place.x, maze.width() - 1.5), 0.5);
    return {x, place.y > 1.2 ? place.y - rise : place.y + rise};
}

Point playerPlace(const Board& board, const GameState& previous, const GameState& current, double blend) {
    const Player& before = blendStart(previous, current).player;
    return placeBetween(board.maze(), positionOf(board, before), positionOf(board, current.player),
                        blendOf(before, current.player, blend));
}

std::optional<Point> fruitPlace(const Stage& stage, const GameState& previous, const GameState& current, double blend) {
    const std::optional<Position> now = fruitPosition(stage, current);
    if (!now)
        return std::nullopt;
    const GameState& start = blendStart(previous, current);
    return placeBetween(stage.board->maze(), fruitPosition(stage, start).value_or(*now), *now,
                        blendOf(start.fruit.walker, current.fruit.walker, blend));
}

std::vector<Figure> figuresOf(const Stage& stage, const GameState& previous, const GameState& current, double blend,
                              Flashing flashing) {
    const Board& board = *stage.board;
    const GameState& start = blendStart(previous, current);
    std::vector<Figure> figures;
    if (const auto fruit = fruitPlace(stage, start, current, blend); fruit && current.phase != Phase::Cleared)
        addAcrossSeams(figures, board.maze(), {FruitSprite::ofRound(current.round), *fruit});
    const Point player = playerPlace(board, start, current, blend);
    // No actor may hide a tag, so they go last.
    std::vector<Figure> tags;
    const auto markSeat = [&](int seat, Point place) {
        addAcrossSeams(figures, board.maze(), {SeatSprite{seat, SeatSprite::Part::Ring}, place});
        tags.push_back(seatTagOf(seat, place));
    };
    if (const std::optional<DialSprite> dial = dialOf(stage, current))
        addAcrossSeams(figures, board.maze(), {*dial, player, 1.6});
    if (current.phase != Phase::GameOver) {
        if (current.versus.seatCount > 0)
            markSeat(current.versus.playerSeat, player);
        addAcrossSeams(figures, board.maze(), {playerSpriteOf(start, current, flashing), player});
    }
    for (int index = current.ghostCount - 1; index >= 0; --index) {
        if (!isGhostShown(current, index))
            continue;
        const Point place = placeBetween(board.maze(), positionOf(board, start.ghosts()[index]),
                                         positionOf(board, current.ghosts()[index]),
                                         blendOf(start.ghosts()[index], current.ghosts()[index], blend));
        if (const std::optional<int> seat = current.versus.seatOf(index))
            markSeat(*seat, place);
        addAcrossSeams(figures, board.maze(), {ghostSpriteOf(stage, current, index, flashing), place});
        if (!flashing.enabled && current.ghosts()[index].frightened)
            addAcrossSeams(figures, board.maze(),
                           {RingSprite{frightStepsOf(stage, current, RingSprite::steps)}, place});
    }
    figures.insert(figures.end(), tags.begin(), tags.end());
    if (current.phase == Phase::GhostEaten)
        figures.push_back(ghostPointsOf(current, player, board.maze(), flashing));
    return figures;
}

} // namespace mw
