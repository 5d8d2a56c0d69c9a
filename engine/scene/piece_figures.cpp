#include "engine/scene/piece_figures.h"

#include "engine/sim/progress.h"
#include "engine/sim/view.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mw {
namespace {

constexpr Ticks ticksPerPieceFrame = 3;
constexpr Ticks ticksPerArrowFrame = 4;
constexpr Ticks longestPulseWarning = 5 * ticksPerSecond;
constexpr int keyBobFrames = 32;
/// In tiles.
constexpr double keyBobHeight = 0.1;
constexpr double takenKeyRise = 1.1;
constexpr double flareReach = 1.8;
/// A dot may be under a pixel on a map, so the last few get marks.
constexpr int mostMarkedDots = 24;
constexpr std::size_t mostMarkedExits = 8;

/// From 0 while the signal is off to `last` while it is on, and through the frames between after each flip.
int frameOfFlip(const GameState& state, Signal letter, int last, Ticks ticksPerFrame) {
    const Ticks changedAt = state.signalChangedAt[ordinal(letter)];
    const bool isOn = state.signalsOn.has(letter);
    if (changedAt == 0 && !isOn)
        return 0;
    const int frames = std::clamp(1 + (state.tick - changedAt) / ticksPerFrame, 1, last);
    return isOn ? frames : last - frames;
}

/// The piece at this moment. None for a key that has vanished.
std::optional<Figure> inMotion(Figure piece, const Stage& stage, const GameState& state, Flashing flashing) {
    const int frame = flashing.reduceMotion ? 0 : state.tick / ticksPerPieceFrame;
    if (auto* portal = std::get_if<PortalSprite>(&piece.sprite)) {
        portal->frame = frame % PortalSprite::frames;
    } else if (auto* gate = std::get_if<GateSprite>(&piece.sprite)) {
        // A key's lock takes its time. Any other gate may be right ahead, and must not look open for long when shut.
        constexpr int open = GateSprite::openingFrames;
        const bool isSlow = !gate->isShutter && state.signalsOn.has(gate->letter);
        const int on = frameOfFlip(state, gate->letter, open, isSlow ? ticksPerPieceFrame : 1);
        gate->opening = gate->isShutter ? open - on : on;
    } else if (auto* lever = std::get_if<SwitchSprite>(&piece.sprite)) {
        lever->swing = frameOfFlip(state, lever->letter, SwitchSprite::swingFrames, ticksPerPieceFrame);
    } else if (auto* exit = std::get_if<ExitSprite>(&piece.sprite)) {
        exit->isOpen = isExitOpen(stage, state);
        if (exit->isOpen && flashing.pulses())
            exit->swell = swellAt(state.tick, ExitSprite::fullSwell);
    } else if (auto* key = std::get_if<KeySprite>(&piece.sprite)) {
        key->vanish = frameOfFlip(state, key->letter, KeySprite::vanishFrames, ticksPerPieceFrame);
        if (key->vanish >= (flashing.reduceMotion ? 1 : KeySprite::vanishFrames))
            return std::nullopt;
        piece.place.y += keyBobHeight * std::sin(2 * std::numbers::pi * (frame % keyBobFrames) / keyBobFrames) -
                         takenKeyRise * std::sqrt(double(key->vanish) / KeySprite::vanishFrames);
    }
    return piece;
}

/// The ring runs out as the signal flips, over the pulse's last few seconds. None for a signal without a pulse.
std::optional<RingSprite> pulseRingOf(const Stage& stage, const GameState& state, Signal letter) {
    const Ticks left = ticksUntilPulse(stage.rules, state, letter);
    if (left == 0)
        return std::nullopt;
    const Ticks whole = std::min(stage.rules.pulse[ordinal(letter)], longestPulseWarning);
    return RingSprite{(std::min(left, whole) * RingSprite::steps + whole - 1) / whole};
}

} // namespace

Surroundings barEndsAt(const Maze& maze, Cell cell) {
    const auto beside = [&](Direction side) { return drawnTileAt(maze, cell + offset(side)); };
    Exits walls;
    Exits bars;
    for (const Direction side : allDirections) {
        if (beside(side) == Tile::Wall)
            walls = walls.with(side);
        else if (beside(side) == Tile::Door || beside(side) == Tile::Gate || gateOf(beside(side)))
            bars = bars.with(side);
    }
    const bool spans = !walls.empty() && walls.has(opposite(walls.first()));
    Exits sides = spans ? walls : walls.with(bars);
    if (sides.empty())
        sides = sides.with(Direction::Left);
    if (sides.isSingle())
        sides = sides.with(opposite(sides.first()));
    Surroundings ends;
    for (const Direction side : sides)
        ends.add(offset(side));
    return ends;
}

std::optional<Sprite> pieceSpriteAt(const Maze& maze, Cell cell, SignalSet on, bool isExitOpen) {
    const Tile tile = maze[cell];
    if (const auto number = portalOf(tile))
        return PortalSprite{*number};
    if (const auto letter = keyOf(tile))
        return KeySprite{*letter};
    if (const auto letter = switchOf(tile))
        return SwitchSprite{*letter, on.has(*letter) ? SwitchSprite::swingFrames : 0};
    if (const auto letter = gateOf(tile))
        return GateSprite{*letter, barEndsAt(maze, cell), OpenGates(on).admit(tile) ? GateSprite::openingFrames : 0,
                          shutterOf(tile).has_value()};
    return tile == Tile::Exit ? std::optional<Sprite>(ExitSprite{isExitOpen}) : std::nullopt;
}

EnergizerSprite energizerAt(Ticks tick, Flashing flashing) {
    return flashing.pulses() ? EnergizerSprite{swellAt(tick, EnergizerSprite::fullSwell)} : EnergizerSprite{};
}

int arrowFrameAt(Ticks tick, Flashing flashing) {
    return flashing.pulses() ? tick / ticksPerArrowFrame % ArrowSprite::frames : 0;
}

PieceFigures::PieceFigures(const Board& board) {
    for (const Square& square : board.squares()) {
        if (square.tile == Tile::Energizer || arrowOf(square.tile))
            m_tiles.push_back(square);
        if (!isPiece(square.tile))
            continue;
        if (const auto sprite = pieceSpriteAt(board.maze(), square.cell))
            m_pieces.push_back({*sprite, Point(square.cell)});
        if (square.tile == Tile::Exit && m_exits.size() < mostMarkedExits)
            m_exits.emplace_back(square.cell);
        if (portalOf(square.tile))
            m_portals.push_back(m_pieces.back());
    }
}

std::vector<Figure> PieceFigures::tilesWithin(const Rect& places, const GameState& state, Flashing flashing) const {
    std::vector<Figure> figures;
    for (const Square& square : m_tiles) {
        const Point place(square.cell);
        if (!places.contains(place))
            continue;
        if (const std::optional<Direction> way = arrowOf(square.tile))
            figures.push_back({ArrowSprite{*way, arrowFrameAt(state.tick, flashing)}, place, 1 / spriteTiles});
        else if (state.dots.has(square.dot))
            figures.push_back({energizerAt(state.tick, flashing), place, 1 / spriteTiles});
    }
    return figures;
}

std::vector<Figure> PieceFigures::within(const Rect& places, const Stage& stage, const GameState& state,
                                         Flashing flashing) const {
    std::vector<Figure> figures;
    for (const Figure& piece : m_pieces) {
        if (!places.contains(piece.place))
            continue;
        if (const auto moving = inMotion(piece, stage, state, flashing))
            figures.push_back(*moving);
        if (const auto* gate = std::get_if<GateSprite>(&piece.sprite))
            if (const auto ring = pulseRingOf(stage, state, gate->letter))
                figures.push_back({*ring, piece.place, 0.8});
    }
    return figures;
}

void PieceFigures::addFlares(std::vector<Figure>& actors) const {
    std::array<double, portalNumbers + 1> nearness{};
    for (const Figure& portal : m_portals) {
        double& nearest = nearness[std::get<PortalSprite>(portal.sprite).number];
        for (const Figure& actor : actors)
            if (isActor(actor))
                nearest = std::max(nearest, 1 - (actor.place - portal.place).length() / flareReach);
    }
    for (const Figure& portal : m_portals) {
        const int number = std::get<PortalSprite>(portal.sprite).number;
        const auto strength =
            static_cast<int>(std::lround(nearness[number] * nearness[number] * FlareSprite::fullStrength));
        if (strength > 0)
            actors.push_back({FlareSprite{number, strength}, portal.place});
    }
}

std::vector<Figure> PieceFigures::mapMarks(const Stage& stage, const GameState& state) const {
    std::vector<Figure> marks;
    for (const Square& square : m_tiles)
        if (square.tile == Tile::Energizer && state.dots.has(square.dot))
            marks.push_back({EnergizerSprite{}, Point(square.cell), 1 / spriteTiles});
    for (const Figure& piece : m_pieces) {
        const Cell cell = nearestCell(piece.place);
        const Tile tile = stage.board->maze()[cell];
        const bool isTaken = keyOf(tile) && state.signalsOn.has(*keyOf(tile));
        if (!isTaken && !(gateOf(tile) && OpenGates(state.signalsOn).admit(tile)))
            marks.push_back(
                {*pieceSpriteAt(stage.board->maze(), cell, state.signalsOn, isExitOpen(stage, state)), piece.place});
    }
    if (state.dots.left() > mostMarkedDots || !stage.rules.goal.needsEveryDot())
        return marks;
    for (const TileIndex tile : stage.board->dotTiles())
        if (const Square& square = stage.board->square(tile); square.tile == Tile::Dot && state.dots.has(square.dot))
            marks.push_back({BeaconSprite{0}, Point(square.cell), 0.8});
    return marks;
}

} // namespace mw
