#pragma once

#include "app/play/match.h"
#include "app/shell/store/profile.h"

namespace mw {

/// What one game adds to the profile: progress, each maze's best, and a place among the scores.
class ScoreKeeper {
public:
    explicit ScoreKeeper(Profile& profile) : m_profile(profile) {}

    void begin(const ScoreBoard& board);
    /// Call after every tick.
    void follow(const Match& match, Events events);
    void endRound(const Match& match);

    const ScoreBoard& board() const { return m_board; }
    /// Its mazes never come again, so they keep no progress.
    bool isEndless() const { return m_board == endlessBoard(); }
    Score best() const { return m_profile.best(m_board.key); }
    bool earnsPlace(const Match& match) const;
    /// Returns the place. A game takes only one, and an empty name gets a stand-in.
    int enter(const Match& match, const QString& name);

private:
    Profile& m_profile;
    ScoreBoard m_board;
    bool m_isEntered = false;
    Score m_scoreBeforeRound = 0;
    /// The slowest speed played at, since it can change during a pause.
    int m_speedPercent = fastestGamePercent;
};

} // namespace mw
