#pragma once

#include "engine/run/plane.h"
#include "engine/run/records.h"
#include "engine/scene/sprites.h"
#include "engine/sim/view.h"

namespace mw {

/// All that flashes in a game, and whether ornaments move. It keeps to three flashes a second or fewer, however fast
/// the game runs.
struct Flashing {
    /// When off, nothing flashes and a ring round each frightened ghost counts the time.
    bool enabled = true;
    int speedPercent = 100;
    /// Only what the rules move still moves. Each effect keeps a still form.
    bool reduceMotion = false;

    /// Whether things may swell and shimmer, which is both light and motion.
    bool pulses() const { return enabled && !reduceMotion; }
    bool lightsGhosts(const Stage& stage, const GameState& state) const;
    bool lightsWalls(const GameState& state) const;
};

/// How much of the maze is faded out between lives and rounds, from 0 to just under 1.
double veilOf(const GameState& state);

/// A sprite at a place, in tiles from the center of tile (0, 0).
struct Figure {
    Sprite sprite;
    Point place;
    /// Times an actor's size. Each value takes its own cached pictures, so animate by frames and not by this.
    double scale = 1;
    /// The second picture of one that crosses a seam.
    bool isEcho = false;

    bool operator==(const Figure&) const = default;
};

inline bool isActor(const Figure& figure) {
    return std::holds_alternative<PlayerSprite>(figure.sprite) || std::holds_alternative<GhostSprite>(figure.sprite);
}

/// Unlike walking, drawing does not wrap: each edge of the maze is finished by itself.
inline Tile drawnTileAt(const Maze& maze, Cell cell, Tile outside = Tile::Void) {
    return maze.contains(cell) ? maze[cell] : outside;
}

/// Falls from `full` to 0 and rises again, a step every four ticks.
inline int swellAt(Ticks tick, int full) {
    return std::abs(tick / 4 % (2 * full) - full);
}

inline Cell nearestCell(Point place) {
    return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

/// The seat whose color and marking a fish wears, which it does only in Together.
inline std::optional<int> wornSeat(const GameState& state, int seat) {
    return state.playerCount > 1 ? std::optional(seat) : std::nullopt;
}

/// Where a player is drawn, `blend` of the way between two ticks.
Point playerPlace(const Board& board, const GameState& previous, const GameState& current, double blend, int seat = 0);
/// Round all the players, those in bubbles too. A camera follows this.
Rect playersBox(const Board& board, const GameState& previous, const GameState& current, double blend);

/// Where the fruit is drawn, while one shows.
std::optional<Point> fruitPlace(const Stage& stage, const GameState& previous, const GameState& current, double blend);

/// Where a pop-up that began at `place` is after `age`, from 0 to 1, of its time.
Point risenFrom(Point place, double age);

/// How far a pop-up's lettering reaches from its center, at a scale of 1.
inline constexpr Point popUpReach(1, 0.45);

/// Moved, and shrunk if it must be, so that the maze's edge cuts nothing off.
Figure keptInside(Figure figure, Point reach, const Maze& maze);

/// A ghost's color, if not its personality's. In Versus that is its seat's, or else the computer's.
std::optional<Rgb> colorOfGhost(const Board& board, const GameState& state, int ghost);

/// A beam from a ghost that is drawn at `place`, over the `tiles` tiles after the one that it is on.
std::vector<Figure> beamFiguresOf(Point place, Cell tile, BeamSprite beam, int tiles);
/// The beams, fruit, actors and points to draw, back to front. One that crosses a seam is listed on both sides.
std::vector<Figure> figuresOf(const Stage& stage, const GameState& previous, const GameState& current, double blend,
                              Flashing flashing = {});

/// The rival of a race, to be drawn under the actors at `rivalOpacity`. `previous` and `current` are the live game's.
std::vector<Figure> rivalFiguresOf(const Race* race, const GameState& previous, const GameState& current, double blend);
inline constexpr double rivalOpacity = 0.6;

} // namespace mw
