#include "app/shell/run/run_menus.h"

#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/play/input/controls.h"
#include "app/shell/key_hints.h"
#include "app/shell/run/cast_scene.h"
#include "app/shell/run/kept_run_cards.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/run/run_names.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/scores_screen.h"
#include "app/shell/screens/settings_screen.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>

namespace mw {

RunMenus::RunMenus(PlayScreen& game) : m_game(game), m_arcade(game.m_arcade), m_run(*game.m_run) {}

CardScreen* RunMenus::pause() {
    CardScreen* card = pauseCard(m_run, m_arcade.profile, m_arcade.loop.view().scene());
    addSeatNotice(*card);
    card->addButton("resume", mw::tr("Resume"), [this, card] { m_arcade.screens.close(*card); })
        ->setShortcut(keyNameOf(m_arcade.profile.settings(), KeyAction::Pause));
    if (m_game.m_keeper)
        card->addButton("retry", mw::tr("Retry this maze"), [this] { m_game.retry(); });
    card->addButton("restart", restartText(mw::tr("Restart")),
                    [this] { m_game.m_keeper&& m_run.hasProgress() ? askToRestart() : m_game.restart(); });
    if (OptionRow* rival = makeRivalRow(m_run, m_arcade.profile))
        card->body().addWidget(rival);
    card->addButton("settings", mw::tr("Settings"),
                    [this] { m_arcade.screens.push(new SettingsScreen(m_arcade.profile)); });
    addReplayButtons(*card);
    addKeepButton(*card);
    card->addButton("leave", leaveText(mw::tr("End game")),
                    [this, card] { m_game.endGame(*card, mw::tr("Game over")); });
    addRetryKey(*card);
    if (m_run.kind() == RunKind::Playtest)
        card->setBack([this] { m_game.leave(); });
    return card;
}

CardScreen* RunMenus::gameOver() {
    CardScreen* card = gameOverCard(m_run, m_arcade.profile, m_arcade.loop.view().scene());
    if (m_run.canContinue()) {
        card->addButton("continue", mw::tr("Continue from this maze"),
                        [this, card] { m_game.continueRun(*card, true); });
        addReplayButtons(*card);
        addKeepButton(*card);
        card->addButton("leave", mw::tr("End game"), [this, card] { m_game.endGame(*card, mw::tr("Game over")); });
        card->setBack([this] { m_game.keepAndLeave(); });
    } else {
        if (m_game.earnsPlace())
            card->addButton("enterScore", mw::tr("Enter your score"),
                            [this, card] { m_game.endGame(*card, gameOverHeading(m_run)); });
        card->addButton("restart", againText(), [this] { m_game.restart(); });
        addReplayButtons(*card);
        const Screen* below = m_arcade.screens.below(m_game);
        addLeaveButton(*card, below != nullptr ? below->returnText() : mw::tr("Back"));
    }
    addRetryKey(*card);
    return card;
}

CardScreen* RunMenus::ending(Card due) {
    CardScreen* card = (due == Card::Ending ? endingCard : lastMazeCard)(m_run, m_arcade.profile);
    card->addButton("finish", mw::tr("Finish"), [this, card] { m_game.endGame(*card, card->accessibleName()); });
    if (m_run.isOnFirstMaze())
        card->addButton("restart", againText(), [this] { m_game.retry(); });
    card->addButton("goOn",
                    due == Card::Ending ? mw::tr("Play on for a higher score") : mw::tr("Play on from the first maze"),
                    [this, card] { m_game.passCard(*card); });
    // No choice can be taken back, so Esc makes none.
    card->setBack([card] { card->findChild<CastScene*>()->skipToTheBow(); });
    addRetryKey(*card);
    card->guardKeys();
    return card;
}

Screen* RunMenus::place(int index) {
    auto* card = new ScoresScreen(m_arcade.profile, boardOf(m_run.spec()), index);
    card->addButton("restart", againText(), [this] { m_game.restart(); });
    card->addButton("watch", mw::tr("Watch replay"), [this] { watchReplay(); });
    card->addButton("saveReplay", mw::tr("Save replay…"), [this] { offerToSave(); });
    card->setBack([this] { m_game.leave(); });
    addRetryKey(*card);
    QObject::connect(card, &ScoresScreen::watchRequested, &m_game, [this](const QString& path) {
        m_arcade.screens.push(replayScreen(m_arcade, path, m_game.parentWidget()));
    });
    return card;
}

CardScreen* RunMenus::keptRunQuestion(const RunSummary& kept) {
    CardScreen* card = endRunQuestion(mw::tr("You have a run here"), kept, m_arcade.profile);
    card->addButton("continueKept", mw::tr("Continue that run"),
                    [this, kept] { m_arcade.screens.close(m_game, continuedScreen(m_arcade, kept.id)); });
    card->addButton("startAnew", mw::tr("End it and start anew"), [this, card, kept] {
        endKeptRun(kept, m_arcade.profile);
        m_arcade.screens.close(*card);
    });
    addLeaveButton(*card, mw::tr("Back"));
    return card;
}

CardScreen* RunMenus::unsavedRunQuestion(const QString& failure) {
    auto* card = new CardScreen(mw::tr("Leave without saving?"), 600);
    card->setObjectName("unsavedRunQuestion");
    card->addText(failure, "");
    card->addButton("back", mw::tr("Stay"), [card] { card->goBack(); });
    card->addButton("leave", mw::tr("Leave anyway"), [this] { m_game.leave(); });
    return card;
}

CardScreen* RunMenus::retryQuestion() {
    auto* card = new CardScreen(mw::tr("Retry this maze?"), 520);
    card->setObjectName("retryQuestion");
    card->addText(
        mw::tr("Your score ends here, and you start this maze again with no points and all your lives. It counts "
               "as a continue."),
        "rules");
    card->addButton("back", mw::tr("Play on"), [card] { card->goBack(); });
    card->addButton("continue", mw::tr("Retry"), [this, card] { m_game.continueRun(*card, false); });
    return card;
}

CardScreen* RunMenus::lensQuestion(const std::function<void()>& show) {
    auto* card = new CardScreen(mw::tr("Show the lens?"), 440);
    card->setObjectName("lensQuestion");
    card->addText(
        mw::tr("It shows what the ghosts are thinking. This run will then set no score and win no more medals."),
        "rules");
    card->addButton("keepRank", mw::tr("Play on without it"), [card] { card->goBack(); });
    card->addButton("showLens", mw::tr("Show the lens"), [this, card, show] {
        m_run.forfeit();
        card->goBack();
        show();
    });
    return card;
}

void RunMenus::addSeatNotice(CardScreen& card) {
    if (!hasSeats(m_run.spec()))
        return;
    QLabel* notice = centeredLabel({}, "news");
    notice->setObjectName("seatNotice");
    card.body().insertWidget(1, notice);
    const auto updateNotice = [&seating = m_arcade.loop.seats().seating(), notice] {
        const auto empty = std::ranges::find(seating, Controller::missing());
        if (empty == seating.end()) {
            notice->setText(mw::tr("Everyone has a controller again."));
            return;
        }
        notice->setText(mw::tr("The gamepad of %1 was unplugged. Plug one in, or press a button on a spare one.")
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
        card.addButton("watch", mw::tr("Watch replay"), [this] { watchReplay(); });
    card.addButton("saveReplay", mw::tr("Save replay…"), [this] { offerToSave(); });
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
        card.addButton("keep", mw::tr("Leave and keep the run"), [this] { m_game.keepAndLeave(); });
}

void RunMenus::askToRestart() {
    CardScreen* card =
        endRunQuestion(mw::tr("End this run and restart?"), m_game.m_keeper->summaryOf(m_run), m_arcade.profile);
    card->addButton("back", mw::tr("Keep this run"), [card] { card->goBack(); });
    card->addButton("startAnew", mw::tr("End it and restart"), [this] { m_game.restart(); });
    m_arcade.screens.push(card);
}

void RunMenus::watchReplay() {
    m_arcade.screens.push(new PlayScreen(m_arcade, Run(m_run.timeline())));
}

void RunMenus::offerToSave() {
    const Timeline& game = m_run.timeline();
    const QString name = fileStemOf(game.setup().course->campaign().name) +
                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm.") + replaySuffix;
    const auto saved = saveGuarded({{mw::tr("Save Replay"), mw::tr("Replays (*.mwreplay)"), {replaySuffix}},
                                    name,
                                    [&](const QString&) { return writeReplay(recordOf(game)); }},
                                   SaveDialogs(m_game.parentWidget()));
    if (!saved)
        m_arcade.screens.push(messageCard(mw::tr("The replay was not saved"), saved.error().text()));
    else if (*saved)
        m_arcade.screens.push(messageCard(mw::tr("Replay saved"), QDir::toNativeSeparators((*saved)->path)));
}

bool RunMenus::isRecording() const {
    return m_run.kind() == RunKind::Replay || m_run.kind() == RunKind::TakenOver;
}

QString RunMenus::restartText(const QString& usual) const {
    if (m_run.kind() == RunKind::Endless)
        return mw::tr("Repeat this seed");
    return isRecording() ? mw::tr("Watch from the start") : usual;
}

QString RunMenus::againText() const {
    const QString key = keyName(retryKeyOf(m_arcade.profile.settings()));
    return restartText(m_run.isOnFirstMaze() ? mw::tr("Play again (%1)").arg(key) : mw::tr("Play again"));
}

QString RunMenus::leaveText(const QString& usual) const {
    if (isRecording())
        return mw::tr("Leave the replay");
    return m_run.kind() == RunKind::Playtest ? mw::tr("Back to the editor") : usual;
}

} // namespace mw
