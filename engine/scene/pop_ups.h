#pragma once

#include "engine/scene/figures.h"

namespace mw {

/// The cues that outlast their tick: a fruit's points, an extra life and a near miss. They are found by comparing the
/// states that are shown, and a jump in time neither starts one nor leaves one behind.
class PopUps {
public:
    static constexpr Ticks lifetime = 100;

    void watch(const Stage& stage, const GameState& state);
    void addTo(std::vector<Figure>& figures, const Maze& maze, Flashing flashing = {}) const;
    bool showsExtraLife() const;
    /// The time since a near miss, until the next may be marked.
    std::optional<Ticks> nearMissAge() const;

private:
    struct Seen {
        Ticks tick = 0;
        Round round = 0;
        Score score = 0;
        std::optional<Point> fruit;
        Ticks fruitLeft = 0;
        bool extraLifeGiven = false;
    };
    struct PopUp {
        Figure figure;
        Ticks start = 0;
    };

    void watchGhosts(const Stage& stage, const GameState& state);

    Seen m_seen;
    std::shared_ptr<const Board> m_board;
    GameState m_lastState;
    std::optional<Ticks> m_nearMissAt;
    std::vector<PopUp> m_popUps;
};

} // namespace mw
