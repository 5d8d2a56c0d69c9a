#pragma once

#include "app/shell/arcade.h"
#include "app/shell/run/run_keeper.h"
#include "app/shell/screens/screen.h"

#include <QPointer>

namespace mw {

struct Stretch;
class CardScreen;
class NameScreen;

/// A run on the stack. It plays while it is on top, and opens the cards that pause and end it.
class PlayScreen : public Screen {
    Q_OBJECT

public:
    /// `keeper` is that of a run which was begun before.
    PlayScreen(const Arcade& arcade, Run run, std::unique_ptr<RunKeeper> keeper = {});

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
    void offerGif(Stretch stretch);
    /// The lens costs the run its score, so it is asked for. `show` is called on a yes.
    void askForLens(const std::function<void()>& show);
    /// Keeps the run for Continue. One that cannot go on has its top-ten score entered, under the name being typed or
    /// else the last one used. Returns why the run could not be kept, if so.
    std::optional<QString> keepRun();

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
    /// Asks first, if this run is new and one like it is kept.
    bool askAboutKeptRun();
    void askToRestart();
    /// Asks first, if the run cannot be kept.
    void keepAndLeave();
    /// Opens the maze's card or its tally, if the game stands where one belongs and has not shown it.
    bool openDueCard();
    void openMazeCard();
    void openTally();
    Screen* makeEnding();
    void leave();
    void watchReplay();
    void offerToSave();
    QString restartText(const QString& usual) const;
    QString leaveText(const QString& usual) const;
    /// Stops the game. Null unless it has earned a place among the scores.
    CardScreen* endGame(const QString& heading);
    Screen* makePlaceCard(int place);
    CardScreen* makeRetryCard();
    void addKeepButton(CardScreen& card);

    std::shared_ptr<Run> m_run;
    /// Null for a run that is not kept, and once the screen has closed.
    std::unique_ptr<RunKeeper> m_keeper;
    bool m_needsCountdown = false;
    /// Until it has been looked for, a kept run may be of the same mazes.
    bool m_mayHaveKeptRun = false;
    QPointer<NameScreen> m_nameScreen;
    /// The last rounds whose card and whose tally were shown.
    Round m_openedRound = 0;
    Round m_talliedRound = 0;
};

/// A kept run, from where it was left. Null if it is damaged, gone or in another window.
Screen* continuedScreen(const Arcade& arcade, QUuid id);

/// A replay file playing, or a card that says why not. Null if the user canceled its loading.
Screen* replayScreen(const Arcade& arcade, const QString& path, QWidget* window);

} // namespace mw
