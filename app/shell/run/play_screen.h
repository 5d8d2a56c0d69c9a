#pragma once

#include "app/shell/arcade.h"
#include "app/shell/run/run.h"
#include "app/shell/screens/screen.h"

#include <QPointer>

namespace mw {

class CardScreen;
class NameScreen;

/// A run on the stack. It plays while it is on top, and opens the cards that pause and end it.
class PlayScreen : public Screen {
    Q_OBJECT

public:
    PlayScreen(const Arcade& arcade, Run run);

    bool isGame() const override { return true; }
    const Run& run() const { return *m_run; }
    /// For the loop, which goes on showing it after the screen has closed.
    std::shared_ptr<Match> match() { return {m_run, &m_run->match}; }

    void onTicked(Events events);
    /// These three do nothing while a card is open.
    void pause();
    void openMenu();
    void escape();
    void takeOver();
    /// Enters the top-ten score of a game that is given up, under the name being typed or else the last one used.
    void keepScore();

protected:
    virtual CardScreen* makePauseCard();
    virtual CardScreen* makeGameOverCard();
    virtual void restart();
    void addReplayButtons(CardScreen& card);
    void addLeaveButton(CardScreen& card, const QString& usual);

    const Arcade& m_arcade;

private:
    bool isOnTop() const;
    void resume();
    void leave();
    void offerToSave();
    QString restartText(const QString& usual) const;
    QString leaveText(const QString& usual) const;
    /// Stops the game. Null unless it has earned a place among the scores.
    Screen* endGame();
    Screen* makePlaceCard(int place);

    std::shared_ptr<Run> m_run;
    QPointer<NameScreen> m_nameScreen;
};

/// A replay file playing, or a card that says why not. Null if the user canceled its loading.
Screen* replayScreen(const Arcade& arcade, const QString& path, QWidget* window);

} // namespace mw
