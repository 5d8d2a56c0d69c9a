#pragma once

#include "engine/scene/figures.h"

// How the maze answers: with rings of light that run over its walls, whatever those look like. Places are in tiles.
namespace mw {

struct Ripple {
    Point center;
    GlowSprite::Hue hue = GlowSprite::Hue::Fright;
    double reach = 0;
    /// In tiles a tick.
    double speed = 0.4;
    /// Sparks fly up from the corridors as it passes.
    bool sparkles = false;
};

Ripple rippleOfEnergizer(Cell cell);
/// It reaches farther with each step of the chain.
Ripple rippleOfChain(Point center, int step);

/// What is `inSight` of it `ticks` after it began.
void addRipple(std::vector<Figure>& figures, const Ripple& ripple, Ticks ticks, const Maze& maze, const Rect& inSight,
               Flashing flashing);
/// Those that follow from one state: the call of the very last dots, and the wave that sweeps a cleared maze.
void addRipplesOf(std::vector<Figure>& figures, const Stage& stage, const GameState& state, const Rect& inSight,
                  Flashing flashing);

} // namespace mw
