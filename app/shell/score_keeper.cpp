#include "app/shell/score_keeper.h"

#include "engine/io/translate.h"

namespace mw {

void ScoreKeeper::begin(const ScoreBoard& board) {
    m_board = board;
    m_isEntered = false;
    m_scoreBeforeRound = 0;
    m_speedPercent = fastestGamePercent;
}

void ScoreKeeper::follow(const Match& match, Events events) {
    m_speedPercent = std::min(m_speedPercent, m_profile.settings().speedPercent);
    if (events.has(Event::Cleared) && match.counts() && !isEndless()) {
        m_profile.noteCleared(match.setup().course->campaign(), match.state().round);
        endRound(match);
    }
}

void ScoreKeeper::endRound(const Match& match) {
    if (!match.counts())
        return;
    if (!isEndless() && match.state().score > m_scoreBeforeRound)
        m_profile.noteLevelBest(match.stage().board->level(), match.state().score - m_scoreBeforeRound);
    m_scoreBeforeRound = match.state().score;
}

bool ScoreKeeper::earnsPlace(const Match& match) const {
    return match.counts() && !m_isEntered && m_profile.qualifies(m_board.key, match.state().score);
}

int ScoreKeeper::enter(const Match& match, const QString& name) {
    m_isEntered = true;
    return m_profile.addScore(m_board,
                              {name.isEmpty() ? mw::tr("PLAYER") : name, match.state().score, match.state().round,
                               m_speedPercent, QDate::currentDate()},
                              &match.timeline());
}

} // namespace mw
