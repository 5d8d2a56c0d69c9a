#pragma once

#include "engine/scene/effects.h"

namespace mw {

/// The cues that outlast their tick: a fruit's points, an extra life, a near miss, a combo's rise, a rescue, ripples,
/// dots that come back and exits that open. They are found by comparing the states that are shown, and a jump in time
/// neither starts one nor leaves one behind.
class PopUps {
public:
    static constexpr Ticks lifetime = 100;

    void watch(const Stage& stage, const GameState& state, const std::vector<Point>& exits = {});
    void addBurstsTo(std::vector<Figure>& figures, Flashing flashing) const;
    void addRipplesTo(std::vector<Figure>& figures, const Rect& inSight, Flashing flashing) const;
    void addTo(std::vector<Figure>& figures, const Maze& maze, Flashing flashing = {}) const;
    bool showsExtraLife() const;
    /// The time since a near miss, until the next may be marked.
    std::optional<Ticks> nearMissAge() const;
    int nearMissSeat() const { return m_nearMissSeat; }

private:
    struct PopUp {
        Figure figure;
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
    std::vector<PopUp> m_popUps;
    /// Each with the tick at which it goes off.
    std::vector<std::pair<Burst, Ticks>> m_bursts;
    std::vector<std::pair<Ripple, Ticks>> m_ripples;
};

} // namespace mw
