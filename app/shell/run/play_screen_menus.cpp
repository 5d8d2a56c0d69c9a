// The menus and questions of a PlayScreen, and what their buttons do.
#include "app/shell/run/play_screen.h"

#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/play/input/controls.h"
#include "app/play/input/key_bindings.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/menus.h"
#include "app/shell/screens/option_row.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/slow_work.h"
#include "engine/formats/replay_file.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

bool isRecording(const Run& run) {
    return run.kind() == RunKind::Replay || run.kind() == RunKind::TakenOver;
}

} // namespace

CardScreen* PlayScreen::makePauseCard() {
    if (m_keeper)
        m_keeper->save(*m_run);
    CardScreen* card = pauseCard(*m_run, m_arcade.profile, m_arcade.loop.view().scene());
    addSeatNotice(*card);
    card->addButton("resume", tr("Resume"), [this, card] { m_arcade.screens.close(*card); })
        ->setShortcut(keyNameOf(m_arcade.profile.settings(), KeyAction::Pause));
    if (m_keeper)
        card->addButton("retry", tr("Retry this maze"), [this] { retry(); });
    card->addButton("restart", restartText(tr("Restart")), [this] { askToRestart(); });
    if (OptionRow* rival = makeRivalRow(*m_run, m_arcade.profile))
        card->body().addWidget(rival);
    card->addButton("settings", tr("Settings"), [this] { m_arcade.screens.push(settingsScreen(m_arcade.profile)); });
    addReplayButtons(*card);
    addKeepButton(*card);
    card->addButton("leave", leaveText(tr("End game")), [this, card] { endGame(*card, tr("Game over")); });
    addRetryKey(*card);
    if (m_run->kind() == RunKind::Playtest)
        card->setBack([this] { leave(); });
    return card;
}

CardScreen* PlayScreen::makeGameOverCard() {
    CardScreen* card = gameOverCard(*m_run, m_arcade.profile, m_arcade.loop.view().scene());
    if (m_run->canContinue()) {
        card->addButton("continue", tr("Continue from this maze"), [this, card] { continueRun(*card, true); });
        addReplayButtons(*card);
        addKeepButton(*card);
        card->addButton("leave", tr("End game"), [this, card] { endGame(*card, tr("Game over")); });
        card->setBack([this] { keepAndLeave(); });
    } else {
        if (earnsPlace())
            card->addButton("enterScore", tr("Enter your score"),
                            [this, card] { endGame(*card, gameOverHeading(*m_run)); });
        card->addButton("restart", againText(), [this] { restart(); });
        addReplayButtons(*card);
        const Screen* below = m_arcade.screens.below(*this);
        addLeaveButton(*card, below != nullptr ? below->returnText() : tr("Back"));
    }
    addRetryKey(*card);
    return card;
}

CardScreen* PlayScreen::makeEndingCard(Card due) {
    CardScreen* card = (due == Card::Ending ? endingCard : lastMazeCard)(*m_run, m_arcade.profile);
    card->addButton("finish", tr("Finish"), [this, card] { endGame(*card, card->accessibleName()); });
    if (m_run->isOnFirstMaze())
        card->addButton("restart", againText(), [this] { retry(); });
    card->addButton("goOn", due == Card::Ending ? tr("Play on for a higher score") : tr("Play on from the first maze"),
                    [this, card] { passCard(*card); });
    // No choice can be taken back, so Esc makes none.
    card->setBack([card] { card->findChild<CastScene*>()->skipToTheBow(); });
    addRetryKey(*card);
    card->guardKeys();
    return card;
}

Screen* PlayScreen::makeTopTen(int place) {
    const auto watch = [this](const QString& path) { m_arcade.screens.push(replayScreen(m_arcade, path)); };
    Screen* card = scoresScreen(m_arcade.profile, watch, boardOf(m_run->spec()), place, {},
                                {{"restart", againText(), [this] { restart(); }},
                                 {"watch", tr("Watch replay"), [this] { watchReplay(); }},
                                 {"saveReplay", tr("Save replay…"), [this] { saveReplay(); }}});
    card->setBack([this] { leave(); });
    addRetryKey(*card);
    return card;
}

bool PlayScreen::askAboutKeptRun() {
    const std::optional<RunSummary> kept = std::exchange(m_mayHaveKeptRun, false)
                                               ? keptRunLike(m_keeper->summaryOf(*m_run), m_arcade.profile)
                                               : std::nullopt;
    if (!kept)
        return false;
    CardScreen* card = endRunQuestion(tr("You have a run here"), *kept, m_arcade.profile);
    card->addButton("continueKept", tr("Continue that run"),
                    [this, kept] { m_arcade.screens.close(*this, continuedScreen(m_arcade, kept->id)); });
    card->addButton("startAnew", tr("End it and start anew"), [this, card, kept] {
        endKeptRun(*kept, m_arcade.profile);
        m_arcade.screens.close(*card);
    });
    addLeaveButton(*card, tr("Back"));
    m_arcade.screens.push(card);
    return true;
}

void PlayScreen::askToRestart() {
    if (!m_keeper || !m_run->hasProgress())
        return restart();
    CardScreen* card = endRunQuestion(tr("End this run and restart?"), m_keeper->summaryOf(*m_run), m_arcade.profile);
    card->addBackButton(tr("Keep this run"));
    card->addButton("startAnew", tr("End it and restart"), [this] { restart(); });
    m_arcade.screens.push(card);
}

void PlayScreen::keepAndLeave() {
    const std::optional<QString> failure = m_keeper->save(*m_run);
    if (!failure)
        return leave();
    auto* card = new CardScreen("unsavedRunQuestion", tr("Leave without saving?"), 600);
    card->addText(*failure, "");
    card->addBackButton(tr("Stay"));
    card->addButton("leave", tr("Leave anyway"), [this] { leave(); });
    m_arcade.screens.push(card);
}

void PlayScreen::retry() {
    // With several hands on one keyboard, the key is easily hit by mistake.
    const bool mayBeASlip = hasSeats(m_run->spec()) && isOnTop();
    if (m_run->isOnFirstMaze() && !mayBeASlip) {
        Run next(m_run->spec().again(freshSeed()), &m_arcade.profile);
        next.passCard();
        return replaceWith(std::move(next));
    }
    auto* card = new CardScreen("retryQuestion", tr("Retry this maze?"), 520);
    const QString loss = tr("Your score ends here, and you start this maze again with no points and all your lives.");
    card->addText(m_run->isOnFirstMaze() ? loss : tr("%1 It counts as a continue.").arg(loss), "rules");
    card->addBackButton(tr("Play on"));
    card->addButton("continue", tr("Retry"),
                    [this, card] { m_run->isOnFirstMaze() ? retry() : continueRun(*card, false); });
    m_arcade.screens.push(card);
}

void PlayScreen::askForLens(const std::function<void()>& show) {
    if (!isOnTop())
        return;
    auto* card = new CardScreen("lensQuestion", tr("Show the lens?"), 440);
    card->addText(tr("It shows what the ghosts are thinking. This run will then set no score and win no more medals."),
                  "rules");
    card->addBackButton(tr("Play on without it"), "keepRank");
    card->addButton("showLens", tr("Show the lens"), [this, card, show] {
        m_run->forfeit();
        card->goBack();
        show();
    });
    m_arcade.screens.push(card);
}

void PlayScreen::addSeatNotice(CardScreen& card) {
    if (!hasSeats(m_run->spec()))
        return;
    QLabel* notice = centeredLabel({}, "news");
    notice->setObjectName("seatNotice");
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
        connect(&m_arcade.controls, change, notice, updateNotice);
}

void PlayScreen::addReplayButtons(CardScreen& card) {
    if (!isRecording(*m_run))
        card.addButton("watch", tr("Watch replay"), [this] { watchReplay(); });
    card.addButton("saveReplay", tr("Save replay…"), [this] { saveReplay(); });
}

void PlayScreen::addLeaveButton(CardScreen& card, const QString& usual) {
    card.addButton("leave", leaveText(usual), [this] { leave(); });
    card.setBack([this] { leave(); });
}

void PlayScreen::addRetryKey(Screen& card) {
    if (m_run->isOnFirstMaze())
        connect(new QShortcut(retryKeyOf(m_arcade.profile.settings()), &card), &QShortcut::activated, this,
                &PlayScreen::retry);
}

void PlayScreen::addKeepButton(CardScreen& card) {
    if (m_keeper)
        card.addButton("keep", tr("Leave and keep the run"), [this] { keepAndLeave(); });
}

void PlayScreen::watchReplay() {
    m_arcade.screens.push(new PlayScreen(m_arcade, Run(m_run->timeline())));
}

void PlayScreen::saveReplay() {
    const Replay replay = recordOf(m_run->timeline());
    const QString name = fileStemOf(replay.setup.course->campaign().name) +
                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm.") + replaySuffix;
    const auto saved =
        saveWithProgress(*parentWidget(), {tr("Save Replay"), tr("Replays (*.mwreplay)"), {replaySuffix}}, name,
                         tr("Saving the replay…"), [&](const KeepGoing&) { return writeReplay(replay); });
    if (!saved)
        m_arcade.screens.push(messageCard(tr("The replay was not saved"), saved.error().text()));
    else if (*saved)
        m_arcade.screens.push(messageCard(tr("Replay saved"), QDir::toNativeSeparators((*saved)->path)));
}

QString PlayScreen::restartText(const QString& usual) const {
    if (m_run->kind() == RunKind::Endless)
        return tr("Repeat this seed");
    return isRecording(*m_run) ? tr("Watch from the start") : usual;
}

QString PlayScreen::againText() const {
    const QString key = keyName(retryKeyOf(m_arcade.profile.settings()));
    return restartText(m_run->isOnFirstMaze() ? tr("Play again (%1)").arg(key) : tr("Play again"));
}

QString PlayScreen::leaveText(const QString& usual) const {
    if (isRecording(*m_run))
        return tr("Leave the replay");
    return m_run->kind() == RunKind::Playtest ? tr("Back to the editor") : usual;
}

} // namespace mw
