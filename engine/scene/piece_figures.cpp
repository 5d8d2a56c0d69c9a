#include "engine/scene/piece_figures.h"

#include "engine/scene/tile_shape.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mw {
namespace {

constexpr Ticks ticksPerPieceFrame = 3;
constexpr Ticks ticksPerSwell = 4;
constexpr Ticks ticksPerArrowFrame = 4;
constexpr int keyBobFrames = 32;
/// In tiles.
constexpr double keyBobHeight = 0.1;
constexpr double takenKeyRise = 1.1;
constexpr double flareReach = 1.8;
/// So few dots are under a pixel each on a map, and get marks.
constexpr int mostMarkedDots = 24;

/// 0 until the key is taken, and then up to `last`.
int framesSinceTaken(const GameState& state, Signal letter, int last) {
    if (!state.signalsOn.has(letter))
        return 0;
    return std::clamp(1 + (state.tick - state.signalChangedAt[ordinal(letter)]) / ticksPerPieceFrame, 1, last);
}

/// None once it is a key that has vanished.
std::optional<Figure> inMotion(Figure piece, const GameState& state, Flashing flashing) {
    const int frame = flashing.reduceMotion ? 0 : state.tick / ticksPerPieceFrame;
    if (auto* portal = std::get_if<PortalSprite>(&piece.sprite)) {
        portal->frame = frame % PortalSprite::frames;
    } else if (auto* lock = std::get_if<LockSprite>(&piece.sprite)) {
        lock->opening = framesSinceTaken(state, lock->letter, LockSprite::openingFrames);
    } else if (auto* key = std::get_if<KeySprite>(&piece.sprite)) {
        key->vanish = framesSinceTaken(state, key->letter, KeySprite::vanishFrames);
        if (key->vanish >= (flashing.reduceMotion ? 1 : KeySprite::vanishFrames))
            return std::nullopt;
        piece.place.y += keyBobHeight * std::sin(2 * std::numbers::pi * (frame % keyBobFrames) / keyBobFrames) -
                         takenKeyRise * std::sqrt(double(key->vanish) / KeySprite::vanishFrames);
    }
    return piece;
}

} // namespace

std::optional<Sprite> pieceSpriteAt(const Maze& maze, Cell cell) {
    const Tile tile = maze[cell];
    if (const auto number = portalOf(tile))
        return PortalSprite{*number};
    if (const auto letter = keyOf(tile))
        return KeySprite{*letter};
    if (const auto letter = lockOf(tile))
        return LockSprite{*letter, barEndsAt(maze, cell)};
    return std::nullopt;
}

EnergizerSprite energizerAt(Ticks tick, Flashing flashing) {
    constexpr int full = EnergizerSprite::fullSwell;
    return {flashing.pulses() ? std::abs(tick / ticksPerSwell % (2 * full) - full) : full};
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
        m_keys = signalsAfter(m_keys, square.tile);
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

std::vector<Figure> PieceFigures::within(const Rect& places, const GameState& state, Flashing flashing) const {
    std::vector<Figure> figures;
    for (const Figure& piece : m_pieces)
        if (places.contains(piece.place))
            if (const auto moving = inMotion(piece, state, flashing))
                figures.push_back(*moving);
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
        const auto* key = std::get_if<KeySprite>(&piece.sprite);
        const auto* lock = std::get_if<LockSprite>(&piece.sprite);
        if ((key == nullptr || !state.signalsOn.has(key->letter)) &&
            (lock == nullptr || !state.signalsOn.has(lock->letter)))
            marks.push_back(piece);
    }
    if (state.dots.left() > mostMarkedDots)
        return marks;
    for (const TileIndex tile : stage.board->dotTiles())
        if (const Square& square = stage.board->square(tile); square.tile == Tile::Dot && state.dots.has(square.dot))
            marks.push_back({BeaconSprite{0}, Point(square.cell), 0.8});
    return marks;
}

} // namespace mw
