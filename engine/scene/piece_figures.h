#pragma once

#include "engine/scene/figures.h"

namespace mw {

/// The sides that a door, gate, lock or shutter reaches: two facing walls if it can, or else every wall and bar beside.
Surroundings barEndsAt(const Maze& maze, Cell cell);

/// The piece on a tile, unless that is an arrow, at rest while `on` are on. Pieces overhang their tile, as actors do.
std::optional<Sprite> pieceSpriteAt(const Maze& maze, Cell cell, SignalSet on = {}, bool isExitOpen = true);

EnergizerSprite energizerAt(Ticks tick, Flashing flashing);
int arrowFrameAt(Ticks tick, Flashing flashing);

/// A board's energizers and pieces in motion. How they look follows from the state alone, so time may jump.
class PieceFigures {
public:
    PieceFigures() = default;
    explicit PieceFigures(const Board& board);

    /// The energizers that are left, and the arrows.
    std::vector<Figure> tilesWithin(const Rect& places, const GameState& state, Flashing flashing) const;
    /// The other pieces, to be drawn under the actors.
    std::vector<Figure> within(const Rect& places, const Stage& stage, const GameState& state,
                               Flashing flashing = {}) const;
    /// Both portals of a pair flare, over the actors, as one of those passes through either.
    void addFlares(std::vector<Figure>& actors) const;
    /// What a minimap marks beside the actors, at rest: the energizers, the pieces but for open gates, and the last
    /// dots.
    std::vector<Figure> mapMarks(const Stage& stage, const GameState& state) const;

    /// The first few, which are all that an effect marks.
    const std::vector<Point>& exits() const { return m_exits; }

private:
    std::vector<Square> m_tiles;
    std::vector<Figure> m_pieces;
    std::vector<Figure> m_portals;
    std::vector<Point> m_exits;
};

} // namespace mw
