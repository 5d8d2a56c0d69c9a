#include "engine/scene/figures.h"

#include "engine/scene/moments.h"
#include "engine/sim/progress.h"
#include "engine/sim/targets.h"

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
/// Since a ghost last saw the player.
constexpr Ticks alarmTicks = 30;
constexpr Ticks puzzledTicks = 120;
/// The tiles that a ghost's body is wide.
constexpr double ghostSpan = 1.7;
constexpr Ticks wallFlashTicks = 16;
constexpr Ticks fadeTicks = 16;
/// Each step repaints the whole maze, so a fade has 30 steps a second and not 60.
constexpr Ticks ticksPerFadeStep = 2;
/// A game paused in mid-fade still shows its maze.
constexpr double thickestVeil = 0.85;

/// A faster game gets more ticks to a color, and so the same time.
Ticks atSpeed(Ticks ticks, int speedPercent) {
    return ticks * std::max(speedPercent, 100) / 100;
}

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

PlayerSprite playerSpriteOf(const GameState& previous, const GameState& current, int seat, Flashing flashing) {
    const Player& before = previous.playerSlots[seat];
    const Player& player = current.playerSlots[seat];
    PlayerSprite sprite{.facing = player.facing,
                        .death = std::max(deathFrameOf(current), int{player.isDown()}),
                        .seat = wornSeat(current, seat)};
    // Reduced motion: skip the death spin.
    if (flashing.reduceMotion && sprite.death < PlayerSprite::deathFrames)
        sprite.death = std::min(sprite.death, 1);
    const bool moves = before.tile != player.tile || before.along != player.along;
    if (current.phase == Phase::Play && !player.isDown() && (moves || before.pause > 0))
        sprite.mouth = std::min(std::abs(current.tick % chompTicks - chompTicks / 2), PlayerSprite::widestMouth);
    return sprite;
}

GhostSprite ghostSpriteOf(const Stage& stage, const GameState& state, int index, Flashing flashing) {
    const Ghost& ghost = state.ghosts()[index];
    const BoardGhost& seat = stage.board->ghosts()[index];
    const std::optional<Rgb> color = colorOfGhost(*stage.board, state, index);
    const Ticks tick = flashing.reduceMotion ? 0 : state.tick;
    const int sway = (tick / ticksPerSwayFrame + index) % GhostSprite::swayFrames;
    if (ghost.status == GhostStatus::Eyes)
        return {seat.personality, ghost.facing, GhostLook::Eyes, 0, color};
    if (ghost.status == GhostStatus::Reforming) {
        const int frame = (reformTicks - ghost.reformLeft) * GhostSprite::reformFrames / reformTicks;
        return {seat.personality, Direction::None, GhostLook::Reforming,
                std::clamp(frame, 0, GhostSprite::reformFrames - 1), color};
    }
    if (ghost.frightened)
        return {.look = flashing.lightsGhosts(stage, state) ? GhostLook::Flashing : GhostLook::Frightened,
                .frame = sway,
                .hasOwnBehavior = seat.hasOwnBehavior};
    if (ghost.status == GhostStatus::Asleep)
        return {seat.personality,
                Direction::None,
                GhostLook::Asleep,
                tick / ticksPerSleepFrame % GhostSprite::swayFrames,
                color,
                seat.hasOwnBehavior};
    return {seat.personality, ghost.facing, GhostLook::Normal, sway, color, seat.hasOwnBehavior};
}

/// Over the actor, or under it where the maze ends above.
Figure tagOf(const Sprite& above, const Sprite& below, Point actor, const Maze& maze) {
    constexpr double apart = 1.5;
    const bool isAbove = actor.y >= apart;
    return keptInside({isAbove ? above : below, actor + Point(0, isAbove ? -apart : apart)}, {0.56, 0.56}, maze);
}

/// Ghosts that sit too close in a house are drawn smaller, and those on one seat share it in rows.
void makeRoomInHouse(std::vector<Figure>& ghosts, const Board& board, const GameState& state) {
    const auto apart = [](Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); };
    std::vector<std::pair<Point, std::vector<Figure*>>> benches;
    for (int index = 0; index < state.ghostCount; ++index) {
        const Ghost& ghost = state.ghosts()[index];
        const bool moves = ghost.status == GhostStatus::Leaving || ghost.status == GhostStatus::Eyes;
        if (!isIndoors(board.square(ghost.tile).tile) || (moves && state.phase != Phase::Ready))
            continue;
        const Point place = ghosts[index].place;
        const auto taken =
            std::ranges::find_if(benches, [&](const auto& bench) { return apart(bench.first, place) < 1; });
        (taken != benches.end() ? taken->second : benches.emplace_back(place, std::vector<Figure*>()).second)
            .push_back(&ghosts[index]);
    }
    for (const auto& [center, sitters] : benches) {
        double room = ghostSpan;
        for (const auto& other : benches)
            if (other.first != center)
                room = std::min(room, apart(other.first, center));
        const int count = static_cast<int>(sitters.size());
        const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
        const Point last(Cell{columns - 1, (count - 1) / columns});
        for (int index = 0; index < count; ++index) {
            const Point offset = Point(Cell{index % columns, index / columns}) - last / 2;
            sitters[index]->place = center + offset * room / columns;
            sitters[index]->scale = room / columns / ghostSpan;
        }
    }
}

bool isGhostShown(const GameState& state, int index) {
    if (state.ghosts()[index].status == GhostStatus::Gone)
        return false;
    if (state.phase == Phase::GhostEaten)
        return (state.ghostsMet & (1U << static_cast<unsigned>(index))) == 0;
    return state.phase != Phase::Cleared && state.phase != Phase::GameOver && deathFrameOf(state) == 0;
}

/// A beam shows only while being seen would steer the ghost.
bool isOnLookout(const Stage& stage, const GameState& state, int index) {
    const Ghost& ghost = state.ghosts()[index];
    return stage.board->ghosts()[index].sight > 0 && ghost.status == GhostStatus::Roaming && !ghost.frightened &&
           !state.versus.seatOf(index) && isGhostShown(state, index);
}

std::optional<AlarmSprite> alarmOf(const Stage& stage, const GameState& state, int index) {
    const Ticks sawAt = state.ghosts()[index].sawAt;
    if (!isOnLookout(stage, state, index) || sawAt < 0 || state.lifeTicks - sawAt >= puzzledTicks)
        return std::nullopt;
    // The mark lingers, or a glimpse round a corner would only flicker.
    return AlarmSprite{.sees = state.lifeTicks - sawAt < alarmTicks};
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
    // In Versus and Together, a number beside an actor is its seat.
    const bool hasSeats = state.versus.seatCount > 0 || state.playerCount > 1;
    const int seconds = hasSeats ? 0 : (state.frightLeft + ticksPerSecond - 1) / ticksPerSecond;
    return DialSprite{frightStepsOf(stage, state, DialSprite::steps), seconds, isFrightEnding(stage, state)};
}

/// One fish, with all that it wears.
std::vector<Figure> playerFiguresOf(const Stage& stage, const GameState& previous, const GameState& current, int seat,
                                    Point place, Flashing flashing) {
    const Player& player = current.playerSlots[seat];
    const PlayerSprite fish = playerSpriteOf(previous, current, seat, flashing);
    if (player.isDown() && deathFrameOf(current) == 0) {
        place.y += flashing.reduceMotion ? 0 : 0.12 * std::sin(player.downFor / 12.0);
        return {{fish, place, 0.8}, {BubbleSprite::Bubble, place, 1.15}};
    }
    std::vector<Figure> figures;
    if (const int multiplier = current.combo.multiplier(); multiplier > 1 && current.phase == Phase::Play)
        figures.push_back({ComboSprite{multiplier, true}, place, 1.5});
    if (const std::optional<DialSprite> dial = dialOf(stage, current))
        figures.push_back({*dial, place, 1.6});
    figures.push_back({fish, place});
    if (player.shieldLeft > 0 && current.phase != Phase::Dying)
        figures.push_back({BubbleSprite::Shield, place, 1.3});
    return figures;
}

Figure ghostPointsOf(const Stage& stage, const GameState& state, Point player, const Maze& maze, Flashing flashing) {
    const double scale = chainScaleOf(stage, state);
    Point place = risenFrom(player, flashing.reduceMotion ? 1 : 1 - double(state.phaseLeft) / ghostEatenTicks);
    place.y += std::copysign(0.4 * scale, place.y - player.y);
    return keptInside({PointsSprite{state.ghostPoints}, place, scale}, popUpReach, maze);
}

} // namespace

bool Flashing::lightsGhosts(const Stage& stage, const GameState& state) const {
    return enabled && isFlashLit(stage, state, atSpeed(flashColorTicks, speedPercent));
}

bool Flashing::lightsWalls(const GameState& state) const {
    return enabled && state.phase == Phase::Cleared && state.phaseLeft > 0 &&
           (clearedTicks - state.phaseLeft) / atSpeed(wallFlashTicks, speedPercent) % 2 == 1;
}

double veilOf(const GameState& state) {
    Ticks fromCut = fadeTicks;
    if (state.phase == Phase::Ready)
        fromCut = readyTicks - state.phaseLeft;
    else if (state.phase == Phase::Cleared || (state.phase == Phase::Dying && state.lives > 1))
        fromCut = state.phaseLeft;
    fromCut -= fromCut % ticksPerFadeStep;
    return thickestVeil * std::max(fadeTicks - fromCut, 0) / fadeTicks;
}

Point risenFrom(Point place, double age) {
    const double left = 1 - std::max(age, 0.0);
    const double rise = 0.6 + 0.6 * (1 - left * left * left);
    return {place.x, place.y > 1.2 ? place.y - rise : place.y + rise};
}

Figure keptInside(Figure figure, Point reach, const Maze& maze) {
    const Point size(maze.width(), maze.height());
    figure.scale = std::min({figure.scale, size.x / reach.x / 2, size.y / reach.y / 2});
    reach = reach * figure.scale;
    figure.place = Rect{reach - Point(0.5, 0.5), size - reach * 2}.nearestTo(figure.place);
    return figure;
}

std::optional<Rgb> colorOfGhost(const Board& board, const GameState& state, int ghost) {
    if (state.versus.seatCount == 0)
        return board.ghosts()[ghost].color;
    return versusColors[state.versus.seatOf(ghost).value_or(maxSeats)];
}

Point playerPlace(const Board& board, const GameState& previous, const GameState& current, double blend, int seat) {
    const Player& before = blendStart(previous, current).playerSlots[seat];
    const Player& now = current.playerSlots[seat];
    return placeBetween(board.maze(), positionOf(board, before), positionOf(board, now), blendOf(before, now, blend));
}

Rect playersBox(const Board& board, const GameState& previous, const GameState& current, double blend) {
    Rect box{playerPlace(board, previous, current, blend), {}};
    if (current.playerCount == 1)
        return box;
    for (int seat = 1; seat < current.playerCount; ++seat)
        box = box.including(playerPlace(board, previous, current, blend, seat));
    box = box.grownBy(1);
    const Rect maze{{}, Point(board.maze().width() - 1, board.maze().height() - 1)};
    return Rect{maze.nearestTo(box.corner), {}}.including(maze.nearestTo(box.corner + box.size));
}

std::optional<Point> fruitPlace(const Stage& stage, const GameState& previous, const GameState& current, double blend) {
    const std::optional<Position> now = fruitPosition(stage, current);
    if (!now)
        return std::nullopt;
    const GameState& start = blendStart(previous, current);
    return placeBetween(stage.board->maze(), fruitPosition(stage, start).value_or(*now), *now,
                        blendOf(start.fruit.walker, current.fruit.walker, blend));
}

std::vector<Figure> beamFiguresOf(Point place, Cell tile, BeamSprite beam, int tiles) {
    // Its last part fades out just short of the wall.
    const Point end = Point(tile) + Point(offset(beam.direction)) * (tiles - 0.2);
    std::vector<Figure> parts;
    parts.reserve(tiles);
    for (int part = 0; part < tiles; ++part) {
        beam.width = std::min(part, BeamSprite::widest);
        parts.push_back({beam, place + (end - place) * (part + 1) / tiles});
    }
    return parts;
}

std::vector<Figure> figuresOf(const Stage& stage, const GameState& previous, const GameState& current, double blend,
                              Flashing flashing) {
    const Board& board = *stage.board;
    const GameState& start = blendStart(previous, current);
    std::vector<Figure> figures;
    if (const auto fruit = fruitPlace(stage, start, current, blend); fruit && current.phase != Phase::Cleared)
        addAcrossSeams(figures, board.maze(), {FruitSprite::ofRound(current.round), *fruit});
    const Point player = playerPlace(board, start, current, blend, current.playerMet);
    // No actor may hide a tag, so they go last.
    std::vector<Figure> tags;
    const auto markSeat = [&](int seat, Point place, double scale) {
        addAcrossSeams(figures, board.maze(), {SeatSprite{seat, SeatSprite::Part::Ring}, place, scale});
        tags.push_back(tagOf(SeatSprite{seat, SeatSprite::Part::TagAbove}, SeatSprite{seat, SeatSprite::Part::TagBelow},
                             place, board.maze()));
    };
    if (current.versus.seatCount > 0 && current.phase != Phase::GameOver)
        markSeat(current.versus.playerSeat, player, 1);
    for (int seat = current.playerCount - 1; seat >= 0 && current.phase != Phase::GameOver; --seat)
        for (const Figure& figure :
             playerFiguresOf(stage, start, current, seat, playerPlace(board, start, current, blend, seat), flashing))
            addAcrossSeams(figures, board.maze(), figure);
    std::vector<Figure> ghosts;
    for (int index = 0; index < current.ghostCount; ++index) {
        const Ghost& ghost = current.ghosts()[index];
        const Point place = placeBetween(board.maze(), positionOf(board, start.ghosts()[index]),
                                         positionOf(board, ghost), blendOf(start.ghosts()[index], ghost, blend));
        ghosts.push_back({ghostSpriteOf(stage, current, index, flashing), place});
        if (!isOnLookout(stage, current, index))
            continue;
        const BeamSprite look{.direction = ghost.facing, .isAlarmed = sees(board, current, index)};
        const auto beam = beamFiguresOf(place, board.square(ghost.tile).cell, look, beamLength(board, current, index));
        figures.insert(figures.begin(), beam.begin(), beam.end());
    }
    makeRoomInHouse(ghosts, board, current);
    for (int index = current.ghostCount - 1; index >= 0; --index) {
        if (!isGhostShown(current, index))
            continue;
        const Figure& ghost = ghosts[index];
        if (const std::optional<int> seat = current.versus.seatOf(index))
            markSeat(*seat, ghost.place, ghost.scale);
        addAcrossSeams(figures, board.maze(), ghost);
        if (const std::optional<AlarmSprite> alarm = alarmOf(stage, current, index))
            tags.push_back(tagOf(*alarm, *alarm, ghost.place, board.maze()));
        if (!flashing.enabled && current.ghosts()[index].frightened)
            addAcrossSeams(figures, board.maze(),
                           {RingSprite{frightStepsOf(stage, current, RingSprite::steps)}, ghost.place, ghost.scale});
    }
    figures.insert(figures.end(), tags.begin(), tags.end());
    if (current.phase == Phase::GhostEaten && !stage.rules.combo)
        figures.push_back(ghostPointsOf(stage, current, player, board.maze(), flashing));
    return figures;
}

std::vector<Figure> rivalFiguresOf(const Race* race, const GameState& previous, const GameState& current,
                                   double blend) {
    std::vector<Figure> figures;
    if (race == nullptr || race->isFinished() || current.phase == Phase::Cleared || current.phase == Phase::GameOver)
        return figures;
    const Board& board = *race->stage().board;
    const PlayerSprite alive = playerSpriteOf(race->previous(), race->state(), 0, {});
    addAcrossSeams(figures, board.maze(),
                   {PlayerSprite{.facing = alive.facing, .mouth = alive.mouth, .isRival = true},
                    playerPlace(board, race->previous(), race->state(), isOnTheClock(previous) ? blend : 1)});
    return figures;
}

} // namespace mw
