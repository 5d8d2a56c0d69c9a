#include "engine/render/effects.h"

#include "engine/render/moments.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace mw {
namespace {

constexpr qreal burstTicks = 42;
constexpr Ticks ticksBetweenFireworks = 9;
constexpr qreal tilesPerFirework = 45;
constexpr Ticks ticksPerBeaconFrame = 4;
constexpr Ticks startleTicks = 40;
constexpr qreal sparkScale = 0.6;
/// Shares of what is in sight, in the order that they go off.
constexpr std::array<QPointF, 8> fireworkPlaces{
    {{0.25, 0.25}, {0.78, 0.7}, {0.72, 0.2}, {0.2, 0.75}, {0.5, 0.14}, {0.86, 0.44}, {0.14, 0.48}, {0.5, 0.84}}};

struct Burst {
    QPointF center;
    /// From 0 to 3.
    int size = 0;
    QColor color;
};

/// `age` runs from 0 to 1; outside that there is nothing to see.
void addBurst(std::vector<Figure>& figures, const Burst& burst, qreal age, const Theme& theme, Flashing flashing) {
    if (age < 0 || age >= 1)
        return;
    const qreal waveScale = 1.8 + 0.6 * burst.size;
    if (flashing.reduceMotion) {
        figures.push_back({WaveSprite{WaveSprite::frames / 2, false}, burst.center, waveScale});
        return;
    }
    if (const int frame = qFloor(age * 1.6 * WaveSprite::frames); frame < WaveSprite::frames)
        figures.push_back({WaveSprite{frame, flashing.enabled}, burst.center, waveScale});
    const int sparks = 10 + 4 * burst.size;
    const qreal reach = (2.2 + 0.8 * burst.size) * (1 - qPow(1 - age, 3));
    const int size = qCeil(std::min(0.3 + 2 * age, 1 - age * age) * SparkSprite::fullSize);
    for (int spark = 0; spark < sparks; ++spark) {
        const bool isOuter = spark % 2 == 0;
        const QPointF way = QLineF::fromPolar(reach * (isOuter ? 1 : 0.68), 90 + 360.0 * spark / sparks).p2();
        figures.push_back(
            {SparkSprite{(isOuter ? burst.color : theme.flash).rgb(), isOuter ? size : (size * 2 + 2) / 3},
             burst.center + way + QPointF(0, 0.5 * age * age), sparkScale});
    }
}

void addFireworks(std::vector<Figure>& figures, QPointF player, qreal ticks, const QRectF& inSight, const Theme& theme,
                  Flashing flashing) {
    if (flashing.reduceMotion) {
        constexpr int stars = 10;
        for (int star = 0; star < stars; ++star)
            figures.push_back({SparkSprite{theme.player.rgb()},
                               player + QLineF::fromPolar(1.8, 90 + 360.0 * star / stars).p2(), sparkScale});
        return;
    }
    addBurst(figures, {player, 3, theme.player}, ticks / burstTicks, theme, flashing);
    // So many in a row must not each light up.
    flashing.enabled = false;
    // In a small maze they would go off on top of each other, and flicker.
    const auto room = static_cast<std::size_t>(inSight.width() * inSight.height() / tilesPerFirework);
    for (std::size_t index = 0; index < std::min(room, fireworkPlaces.size()); ++index) {
        const QPointF share = fireworkPlaces[index];
        const QPointF place = inSight.topLeft() + QPointF(share.x() * inSight.width(), share.y() * inSight.height());
        ticks -= ticksBetweenFireworks;
        addBurst(figures, {place, 1, theme.ghosts[index % theme.ghosts.size()]}, ticks / burstTicks, theme, flashing);
    }
}

QPointF clampedTo(QPointF place, const QRectF& area) {
    return {std::max(area.left(), std::min(place.x(), area.right())),
            std::max(area.top(), std::min(place.y(), area.bottom()))};
}

} // namespace

void addBursts(std::vector<Figure>& figures, const Stage& stage, const GameState& state, qreal blend,
               const QRectF& inSight, const Theme& theme, Flashing flashing) {
    const QPointF player = playerPlace(*stage.board, state, state, 1);
    if (state.phase == Phase::Cleared) {
        addFireworks(figures, player, clearedTicks - state.phaseLeft + blend, inSight, theme, flashing);
    } else if (state.phase == Phase::GhostEaten && state.ghostsMet != 0) {
        const BoardGhost& eaten = stage.board->ghosts()[std::countr_zero(state.ghostsMet)];
        const Ticks ticks = ghostEatenTicks * std::popcount(state.ghostsMet) - state.phaseLeft;
        addBurst(figures, {player, chainStepOf(state), theme.ghostColor(eaten.personality, eaten.color)},
                 (ticks + blend) / burstTicks, theme, flashing);
    }
}

void addBeacons(std::vector<Figure>& figures, const Stage& stage, const GameState& state, Flashing flashing) {
    if (!areLastDots(stage, state))
        return;
    constexpr int full = BeaconSprite::fullSwell;
    const bool pulses = flashing.pulses() && state.phase != Phase::GameOver;
    const BeaconSprite beacon{pulses ? std::abs(state.tick / ticksPerBeaconFrame % (2 * full) - full) : full / 2};
    constexpr std::size_t wordBits = std::numeric_limits<std::uint64_t>::digits;
    const std::vector<TileIndex>& tiles = stage.board->dotTiles();
    for (std::size_t word = 0; word < state.dots.words().size(); ++word) {
        for (std::uint64_t bits = state.dots.words()[word]; bits != 0; bits &= bits - 1) {
            const std::size_t dot = word * wordBits + std::countr_zero(bits);
            if (dot >= tiles.size())
                return;
            const Cell cell = stage.board->square(tiles[dot]).cell;
            figures.push_back({beacon, QPointF(cell.x, cell.y), 0.6});
        }
    }
}

void addStartle(std::vector<Figure>& figures, QPointF player, Ticks age, const Maze& maze, Flashing flashing) {
    if (age >= startleTicks)
        return;
    const int frame = flashing.reduceMotion ? StartleSprite::frames / 2 : age * StartleSprite::frames / startleTicks;
    const bool fitsAbove = player.y() >= 1.8 || maze.height() - player.y() < 3;
    figures.push_back({StartleSprite{frame}, player + QPointF(0, fitsAbove ? -1.45 : 1.45), 1.25});
}

void addPointers(std::vector<Figure>& figures, const QRectF& inSight) {
    constexpr qreal inset = 1.2;
    constexpr qreal nearTiles = 7;
    const QRectF seen = inSight.adjusted(-0.6, -0.6, 0.6, 0.6);
    std::vector<Figure> pointers;
    for (const Figure& figure : figures) {
        const auto* ghost = std::get_if<GhostSprite>(&figure.sprite);
        if (ghost == nullptr || figure.isEcho || seen.contains(figure.place) || ghost->look == GhostLook::Eyes ||
            ghost->look == GhostLook::Reforming)
            continue;
        const QLineF way(clampedTo(figure.place, inSight.adjusted(inset, inset, -inset, -inset)), figure.place);
        PointerSprite pointer{*ghost, qRound(way.angle() * PointerSprite::headings / 360) % PointerSprite::headings};
        pointer.ghost.frame = 0;
        pointer.ghost.facing = Direction::None;
        pointers.push_back({pointer, way.p1(), way.length() < nearTiles ? 1.3 : 1});
    }
    figures.insert(figures.end(), pointers.begin(), pointers.end());
}

} // namespace mw
