#pragma once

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
    PlayScreen(const Arcade& arcade, const RunSpec& spec);
    /// `keeper` is that of a run which was begun before.
    PlayScreen(const Arcade& arcade, Run run, std::unique_ptr<RunKeeper> keeper = {});

    friend Screen* continuedScreen(const Arcade& arcade, QUuid id);

    bool isGame() const override { return true; }
    const Run& run() const { return *m_run; }
    /// For the loop, which goes on showing it after the screen has closed.
    const std::shared_ptr<Run>& sharedRun() { return m_run; }
    /// For the time bar.
    const QString& warning() const { return m_warning; }
    void setWarning(const QString& warning) { m_warning = warning; }

    void onTicked(Events events);
    /// These three do nothing while a card is open.
    void pause();
    void openMenu();
    void escape();
    /// Starts the present maze again. It asks first, unless that is the run's first maze.
    void retry();
    void takeOver();
    void offerGif(Stretch stretch);
    /// The lens costs the run its score, so it is asked for. `show` is called on a yes.
    void askForLens(const std::function<void()>& show);
    /// Keeps the run for Continue. One that cannot go on has its top-ten score entered, under the name being typed or
    /// else the last one used. Returns why the run could not be kept, if so.
    std::optional<QString> keepRun();

protected:
    virtual CardScreen* makeGameOverCard();
    virtual void restart();
    /// A line that shows while a seat has lost its gamepad, and says when it has one again.
    void addSeatNotice(CardScreen& card);
    void addReplayButtons(CardScreen& card);
    void addLeaveButton(CardScreen& card, const QString& usual);

    const Arcade& m_arcade;

private:
    bool isOnTop() const;
    void resume();
    /// For a kept run of several players. False if there is nothing to ask.
    bool askForSeats();
    /// False if no card is due.
    bool openDueCard();
    Screen* makeCard(Card due);
    void passCard(const Screen& card, Screen* next = nullptr);
    /// Enters this leg's score, and goes on with the next. `top` is the card that asked for it.
    void continueRun(const Screen& top, bool showsMazeCard);
    void leave();
    void replaceWith(Run run);
    void keepLevelBest();
    bool earnsPlace();
    /// Returns the place. An unfinished run's entry gives way to its later one.
    int enterScore(const QString& name);
    /// Ends the run, and puts the name screen in place of `top` if the score has earned a place. Otherwise leaves.
    void endGame(const Screen& top, const QString& heading);

    CardScreen* makePauseCard();
    CardScreen* makeEndingCard(Card due);
    Screen* makeTopTen(int place);
    /// For a new run, if one like it is kept. False if there is nothing to ask.
    bool askAboutKeptRun();
    void askToRestart();
    /// Asks first, if the run cannot be kept.
    void keepAndLeave();
    void addRetryKey(Screen& card);
    void addKeepButton(CardScreen& card);
    void watchReplay();
    void saveReplay();
    QString restartText(const QString& usual) const;
    QString againText() const;
    QString leaveText(const QString& usual) const;

    std::shared_ptr<Run> m_run;
    /// Null for a run that is not kept, and once the screen has closed.
    std::unique_ptr<RunKeeper> m_keeper;
    bool m_needsCountdown = false;
    /// True for a new run, until the kept runs have been searched for one like it.
    bool m_mayHaveKeptRun = false;
    bool m_needsSeats = false;
    QPointer<NameScreen> m_nameScreen;
    bool m_isScoreEntered = false;
    QString m_warning;
};

/// A new run at the chosen difficulty. Without a seed, each differs.
Screen* courseScreen(const Arcade& arcade, const std::shared_ptr<const Course>& course, Round round = 1,
                     std::optional<Seed> seed = {});

/// A kept run, from where it was left. A card if it is damaged, gone or in another window, and null if the user
/// cancels.
Screen* continuedScreen(const Arcade& arcade, QUuid id);

} // namespace mw
