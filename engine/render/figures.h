#pragma once

#include "engine/render/flashing.h"
#include "engine/render/sprites.h"

#include <QPointF>

namespace mw {

/// A sprite at a place, in tiles from the center of tile (0, 0).
struct Figure {
    Sprite sprite;
    QPointF place;
    /// Times an actor's size. Each value takes its own cached pictures, so animate by frames and not by this.
    qreal scale = 1;
    /// The second picture of one that crosses a seam.
    bool isEcho = false;

    bool operator==(const Figure&) const = default;
};

/// Where the player is drawn, `blend` of the way between two ticks. A camera follows this.
QPointF playerPlace(const Board& board, const GameState& previous, const GameState& current, qreal blend);

/// The same for the fruit, while one shows.
std::optional<QPointF> fruitPlace(const Stage& stage, const GameState& previous, const GameState& current, qreal blend);

/// Where a pop-up that began at `place` is after `age`, from 0 to 1, of its time. It stays inside the maze.
QPointF risenFrom(QPointF place, qreal age, const Maze& maze);

/// The fruit, actors and points to draw, back to front. One that crosses a seam is listed on both sides.
std::vector<Figure> figuresOf(const Stage& stage, const GameState& previous, const GameState& current, qreal blend,
                              Flashing flashing = {});

} // namespace mw
