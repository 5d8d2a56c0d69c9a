#pragma once

#include "engine/scene/figures.h"
#include "engine/scene/moments.h"

// What a scene adds to mark a moment. Time may jump. Places are in tiles.
namespace mw {

struct Burst {
    Point center;
    /// From 0 to lastChainStep.
    int size = 0;
    SparkColor color;
};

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

/// A ring of light that runs over the maze's walls.
struct Ripple {
    Point center;
    GlowSprite::Hue hue = GlowSprite::Hue::Fright;
    double reach = 0;
    /// In tiles a tick.
    double speed = 0.4;
    /// Sparks fly up from the corridors as it passes.
    bool sparkles = false;
};

/// The ripple of an eaten ghost, which reaches farther with each step of the chain.
Ripple rippleOfChain(Point center, int step);

/// What is `inSight` of a ripple, `ticks` after it began.
void addRipple(std::vector<Figure>& figures, const Ripple& ripple, Ticks ticks, const Maze& maze, const Rect& inSight,
               Flashing flashing);
/// The ripples that follow from one state: the call of the very last dots, and the wave that sweeps a cleared maze.
void addRipplesOf(std::vector<Figure>& figures, const Stage& stage, const GameState& state, const Rect& inSight,
                  Flashing flashing);

/// The cues that outlast their tick: a fruit's points, an extra life, a near miss, a combo's rise, a rescue, ripples,
/// dots that come back and exits that open. They are found by comparing the states that are shown, and a jump in time
/// neither starts one nor leaves one behind.
class LastingEffects {
public:
    static constexpr Ticks lifetime = 100;

    void watch(const Stage& stage, const GameState& state, const std::vector<Point>& exits = {});
    void addBurstsTo(std::vector<Figure>& figures, Flashing flashing) const;
    void addRipplesTo(std::vector<Figure>& figures, const Rect& inSight, Flashing flashing) const;
    void addPopUpsTo(std::vector<Figure>& figures, const Maze& maze, Flashing flashing = {}) const;
    bool showsExtraLife() const;
    /// The time since a near miss, until the next may be marked.
    std::optional<Ticks> nearMissAge() const;
    int nearMissSeat() const { return m_nearMissSeat; }

private:
    template <typename Effect>
    struct Timed {
        Effect effect;
        Ticks start = 0;
    };

    void markChanges(const Stage& stage, const GameState& before, const GameState& state,
                     const std::vector<Point>& exits);
    void markRipples(const Stage& stage, const GameState& before, const GameState& state);
    void markChain(const Stage& stage, const GameState& state);

    std::shared_ptr<const Board> m_board;
    GameState m_seen;
    std::optional<Ticks> m_nearMissAt;
    int m_nearMissSeat = 0;
    std::vector<Timed<Figure>> m_popUps;
    std::vector<Timed<Burst>> m_bursts;
    std::vector<Timed<Ripple>> m_ripples;
};

} // namespace mw
