#pragma once

#include "app/play/match.h"
#include "app/shell/score_keeper.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

namespace mw {

class ArcadePage;
class CardScreen;
class Screen;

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
    /// Enters the top-ten score of a game that is given up, under the name being typed or else the last one used.
    void keepScore();
    void showHints();
    void openMenu();
    void escape();
    /// Shows a recorded game, and calls `back` when the viewer is left.
    void watch(Timeline recorded, std::function<void()> back, const QString& warning = {});
    void takeOver();
    /// True in a playtest and a replay.
    bool hasTimeBar() const;
    /// Whether opening a file would throw a game away.
    bool hasGame() const;

private:
    const Match& match() const;
    bool isPlaytest() const { return match().purpose() == Purpose::Playtest; }
    void start(const GameSetup& setup, Purpose purpose, const ScoreBoard& board);
    void showPause();
    /// `again` shows the card anew, after the replay.
    void addReplayButtons(CardScreen& card, void (GameFlow::*again)());
    void offerToSave(const std::function<void()>& next);
    /// Something to call after a replay, which brings the present game back, paused, and goes on to `next`.
    std::function<void()> returnToGame(const std::function<void()>& next);
    QString restartText(const QString& usual) const;
    QString leaveText(const QString& usual) const;
    void resume();
    void restart();
    void leave();
    /// Offers a place among the scores if one is earned, and otherwise goes straight on.
    void finish(void (GameFlow::*otherwise)());
    void showGameOver();
    void showVersusResult();
    void showPlace(int place);
    void onTicked(Events events);

    ArcadePage& m_page;
    ScoreKeeper m_scores;
    /// Set while a replay is watched, or played on from.
    std::function<void()> m_afterReplay;
    QPointer<Screen> m_nameScreen;
    /// The game that is put aside while a replay is watched.
    std::shared_ptr<const Match> m_waitingGame;
};

} // namespace mw
