#pragma once

#include "app/shell/arcade.h"
#include "app/shell/run/run_keeper.h"

#include <functional>

namespace mw {

class CardScreen;
class PlayScreen;
class Screen;

/// Makes a run's menus and questions, and ties their buttons to its PlayScreen.
class RunMenus {
public:
    explicit RunMenus(PlayScreen& game);

    CardScreen* pause();
    CardScreen* gameOver();
    CardScreen* ending(Card due);
    /// The top ten, with the run's entry at `index`.
    Screen* place(int index);

    CardScreen* keptRunQuestion(const RunSummary& kept);
    CardScreen* unsavedRunQuestion(const QString& failure);
    CardScreen* retryQuestion();
    CardScreen* lensQuestion(const std::function<void()>& show);

    /// A line that shows while a seat has lost its gamepad, and says when it has one again.
    void addSeatNotice(CardScreen& card);
    void addReplayButtons(CardScreen& card);
    void addLeaveButton(CardScreen& card, const QString& usual);
    void addRetryKey(Screen& card);

private:
    void addKeepButton(CardScreen& card);
    void askToRestart();
    void watchReplay();
    void offerToSave();
    bool isRecording() const;
    QString restartText(const QString& usual) const;
    QString againText() const;
    QString leaveText(const QString& usual) const;

    PlayScreen& m_game;
    const Arcade& m_arcade;
    Run& m_run;
};

} // namespace mw
