#pragma once

#include "engine/scene/figures.h"
#include "engine/scene/moments.h"

// What a scene adds to mark a moment. Each follows from the state alone, so time may jump. Places are in tiles.
namespace mw {

struct Burst {
    Point center;
    /// From 0 to lastChainStep.
    int size = 0;
    SparkColor color;
};

/// As it looks `ticks` after it went off. Nothing before that, or once it has faded.
void addBurst(std::vector<Figure>& figures, const Burst& burst, double ticks, Flashing flashing);

/// Only while GameState::ghostsMet holds those just eaten.
Burst burstOfEatenGhost(const Stage& stage, const GameState& state);

/// The burst of an eaten ghost, or the fireworks over `inSight` of a cleared round. `blend` is as for figuresOf().
std::vector<Figure> burstsOf(const Stage& stage, const GameState& state, double blend, const Rect& inSight,
                             Flashing flashing);

/// A beacon on each of the last dots.
void addBeacons(std::vector<Figure>& figures, const Stage& stage, const GameState& state, Flashing flashing);

/// The mark over the player after a near miss, `age` ago. Nothing once it has passed.
void addStartle(std::vector<Figure>& figures, Point player, Ticks age, const Maze& maze, Flashing flashing);

/// The number of each of several players, by seat. Those that would cover each other stand side by side.
std::vector<Figure> tagsOfPlayers(const std::vector<Point>& players, const Maze& maze, const Rect& inSight);

/// A pointer and a small likeness at the edge of `inSight` for each ghost among `figures` that is beyond it.
void addPointers(std::vector<Figure>& figures, const Rect& inSight);

/// How the maze answers: with a ring of light that runs over its walls, whatever those look like.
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
