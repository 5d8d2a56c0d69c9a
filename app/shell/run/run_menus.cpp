#include "app/shell/run/run_menus.h"

#include "app/play/game_loop.h"
#include "app/play/input/controls.h"
#include "app/shell/key_hints.h"
#include "app/shell/replay_dialogs.h"
#include "app/shell/run/kept_run_cards.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/run/run_names.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/scores_screen.h"
#include "app/shell/screens/settings_screen.h"
#include "engine/formats/translate.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>

namespace mw {

RunMenus::RunMenus(PlayScreen& game) : m_game(game), m_arcade(game.m_arcade), m_run(*game.m_run) {}

CardScreen* RunMenus::pause() {
    auto* card = new CardScreen(tr("Paused"));
    card->setObjectName("pauseScreen");
    addSeatNotice(*card);
    if (m_game.m_keeper)
        card->addText(captionOf(m_run.spec()));
    card->addButton("resume", tr("Resume"), [this, card] { m_arcade.screens.close(*card); })
        ->setShortcut(keyNameOf(m_arcade.profile.settings(), KeyAction::Pause));
    if (m_game.m_keeper)
        card->addButton("retry", tr("Retry this maze"), [this] { m_game.retry(); });
    card->addButton("restart", restartText(tr("Restart")),
                    [this] { m_game.m_keeper&& m_run.hasProgress() ? askToRestart() : m_game.restart(); });
    if (OptionRow* rival = makeRivalRow(m_run, m_arcade.profile))
        card->body().addWidget(rival);
    card->addButton("settings", tr("Settings"),
                    [this] { m_arcade.screens.push(new SettingsScreen(m_arcade.profile)); });
    addReplayButtons(*card);
    addKeepButton(*card);
    card->addButton("leave", leaveText(tr("End game")), [this, card] { m_game.endGame(*card, tr("Game over")); });
    addRetryKey(*card);
    if (m_run.kind() == RunKind::Playtest)
        card->setBack([this] { m_game.leave(); });
    return card;
}

CardScreen* RunMenus::gameOver() {
    CardScreen* card = gameOverCard(m_run);
    if (m_run.canContinue()) {
        card->addButton("continue", tr("Continue from this maze"), [this, card] { m_game.continueRun(*card, true); });
        addReplayButtons(*card);
        addKeepButton(*card);
        card->addButton("leave", tr("End game"), [this, card] { m_game.endGame(*card, tr("Game over")); });
        card->setBack([this] { m_game.keepAndLeave(); });
    } else {
        if (m_game.earnsPlace())
            card->addButton("enterScore", tr("Enter your score"),
                            [this, card] { m_game.endGame(*card, gameOverHeading(m_run)); });
        card->addButton("restart", restartText(tr("Play again")), [this] { m_game.restart(); });
        addReplayButtons(*card);
        const Screen* below = m_arcade.screens.below(m_game);
        addLeaveButton(*card, below != nullptr ? below->returnText() : tr("Back"));
    }
    addRetryKey(*card);
    return card;
}

CardScreen* RunMenus::ending(Card due) {
    CardScreen* card = due == Card::Ending ? endingCard(m_run, m_arcade.profile) : lastMazeCard(m_run);
    card->addButton("finish", tr("Finish"), [this, card] { m_game.endGame(*card, card->accessibleName()); });
    card->addButton("goOn", due == Card::Ending ? tr("Play on for a higher score") : tr("Play on from the first maze"),
                    [this, card] { m_game.passCard(*card); });
    // Neither choice can be taken back, so Esc makes none.
    card->setBack([] {});
    addRetryKey(*card);
    card->guardKeys();
    return card;
}

Screen* RunMenus::place(int index) {
    auto* card = new ScoresScreen(m_arcade.profile, boardOf(m_run.spec()), index);
    card->addButton("restart", restartText(tr("Play again")), [this] { m_game.restart(); });
    card->addButton("watch", tr("Watch replay"), [this] { watchReplay(); });
    card->addButton("saveReplay", tr("Save replay…"), [this] { offerToSave(); });
    card->setBack([this] { m_game.leave(); });
    addRetryKey(*card);
    QObject::connect(card, &ScoresScreen::watchRequested, &m_game, [this](const QString& path) {
        m_arcade.screens.push(replayScreen(m_arcade, path, m_game.parentWidget()));
    });
    return card;
}

CardScreen* RunMenus::keptRunQuestion(const RunSummary& kept) {
    CardScreen* card = endRunQuestion(tr("You have a run here"), kept, m_arcade.profile);
    card->addButton("continueKept", tr("Continue that run"),
                    [this, kept] { m_arcade.screens.close(m_game, continuedScreen(m_arcade, kept.id)); });
    card->addButton("startAnew", tr("End it and start anew"), [this, card, kept] {
        endKeptRun(kept, m_arcade.profile);
        m_arcade.screens.close(*card);
    });
    addLeaveButton(*card, tr("Back"));
    return card;
}

CardScreen* RunMenus::unsavedRunQuestion(const QString& failure) {
    auto* card = new CardScreen(tr("Leave without saving?"), 600);
    card->setObjectName("unsavedRunQuestion");
    card->addText(failure, "");
    card->addButton("back", tr("Stay"), [card] { card->goBack(); });
    card->addButton("leave", tr("Leave anyway"), [this] { m_game.leave(); });
    return card;
}

CardScreen* RunMenus::retryQuestion() {
    auto* card = new CardScreen(tr("Retry this maze?"), 520);
    card->setObjectName("retryQuestion");
    card->addText(tr("Your score ends here, and you start this maze again with no points and all your lives. It counts "
                     "as a continue."),
                  "rules");
    card->addButton("back", tr("Play on"), [card] { card->goBack(); });
    card->addButton("continue", tr("Retry"), [this, card] { m_game.continueRun(*card, false); });
    return card;
}

CardScreen* RunMenus::lensQuestion(const std::function<void()>& show) {
    auto* card = new CardScreen(tr("Show the lens?"), 440);
    card->setObjectName("lensQuestion");
    card->addText(tr("It shows what the ghosts are thinking. This run will then set no score and win no more medals."),
                  "rules");
    card->addButton("keepRank", tr("Play on without it"), [card] { card->goBack(); });
    card->addButton("showLens", tr("Show the lens"), [this, card, show] {
        m_run.forfeit();
        card->goBack();
        show();
    });
    return card;
}

void RunMenus::addSeatNotice(CardScreen& card) {
    if (!hasSeats(m_run.spec()))
        return;
    QLabel* notice = plainLabel({}, "news");
    notice->setObjectName("seatNotice");
    notice->setAlignment(Qt::AlignCenter);
    card.body().insertWidget(1, notice);
    const auto updateNotice = [&seating = m_arcade.loop.seats().seating(), notice] {
        const auto empty = std::ranges::find(seating, Controller::missing());
        if (empty == seating.end()) {
            notice->setText(tr("Everyone has a controller again."));
            return;
        }
        notice->setText(tr("The gamepad of %1 was unplugged. Plug one in, or press a button on a spare one.")
                            .arg(seatName(static_cast<int>(empty - seating.begin()))));
        notice->show();
    };
    notice->hide();
    updateNotice();
    for (const auto change : {&Controls::padNoticed, &Controls::padUnplugged})
        QObject::connect(&m_arcade.controls, change, notice, updateNotice);
}

void RunMenus::addReplayButtons(CardScreen& card) {
    if (!isRecording())
        card.addButton("watch", tr("Watch replay"), [this] { watchReplay(); });
    card.addButton("saveReplay", tr("Save replay…"), [this] { offerToSave(); });
}

void RunMenus::addLeaveButton(CardScreen& card, const QString& usual) {
    card.addButton("leave", leaveText(usual), [this] { m_game.leave(); });
    card.setBack([this] { m_game.leave(); });
}

void RunMenus::addRetryKey(Screen& card) {
    if (m_run.isOnFirstMaze())
        QObject::connect(new QShortcut(retryKeyOf(m_arcade.profile.settings()), &card), &QShortcut::activated, &m_game,
                         &PlayScreen::retry);
}

void RunMenus::addKeepButton(CardScreen& card) {
    if (m_game.m_keeper)
        card.addButton("keep", tr("Leave and keep the run"), [this] { m_game.keepAndLeave(); });
}

void RunMenus::askToRestart() {
    CardScreen* card =
        endRunQuestion(tr("End this run and restart?"), m_game.m_keeper->summaryOf(m_run), m_arcade.profile);
    card->addButton("back", tr("Keep this run"), [card] { card->goBack(); });
    card->addButton("startAnew", tr("End it and restart"), [this] { m_game.restart(); });
    m_arcade.screens.push(card);
}

void RunMenus::watchReplay() {
    m_arcade.screens.push(new PlayScreen(m_arcade, Run(m_run.timeline())));
}

void RunMenus::offerToSave() {
    const auto saved = saveReplayAs(m_run.timeline(), m_game.parentWidget());
    if (!saved)
        m_arcade.screens.push(messageCard(tr("The replay was not saved"), saved.error().text()));
    else if (*saved)
        m_arcade.screens.push(messageCard(tr("Replay saved"), QDir::toNativeSeparators((*saved)->path)));
}

bool RunMenus::isRecording() const {
    return m_run.kind() == RunKind::Replay || m_run.kind() == RunKind::TakenOver;
}

QString RunMenus::restartText(const QString& usual) const {
    if (m_run.kind() == RunKind::Endless)
        return tr("Repeat this seed");
    return isRecording() ? tr("Watch from the start") : usual;
}

QString RunMenus::leaveText(const QString& usual) const {
    if (isRecording())
        return tr("Leave the replay");
    return m_run.kind() == RunKind::Playtest ? tr("Back to the editor") : usual;
}

} // namespace mw
