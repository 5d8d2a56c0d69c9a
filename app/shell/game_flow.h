#pragma once

#include "app/play/match.h"
#include "app/shell/score_keeper.h"

#include <QObject>

namespace mw {

class ArcadePage;

/// A person's game from start to finish: pausing, game over, and a name for the score.
class GameFlow : public QObject {
    Q_OBJECT

public:
    explicit GameFlow(ArcadePage& page);

    void play(const GameSetup& setup, Purpose purpose);
    /// Generated mazes, new ones each game.
    void playEndless();
    /// Does nothing unless a person is playing.
    void pause();
    void escape();

private:
    const Match& match() const;
    bool isPlaytest() const { return match().purpose() == Purpose::Playtest; }
    void start(const GameSetup& setup, Purpose purpose, const ScoreBoard& board);
    void showHints();
    void showPause();
    void resume();
    void restart();
    void leave();
    /// Offers a place among the scores if one is earned, and otherwise goes straight on.
    void finish(void (GameFlow::*otherwise)());
    void showGameOver();
    void showPlace(int place);
    void onTicked(Events events);

    ArcadePage& m_page;
    ScoreKeeper m_scores;
};

} // namespace mw
