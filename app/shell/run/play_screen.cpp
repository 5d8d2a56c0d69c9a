#include "app/shell/run/play_screen.h"

#include "app/audio/game_sound.h"
#include "app/play/game_loop.h"
#include "app/shell/key_hints.h"
#include "app/shell/replay_dialogs.h"
#include "app/shell/run/kept_run_cards.h"
#include "app/shell/run/race_keeper.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/name_screen.h"
#include "app/shell/screens/option_row.h"
#include "app/shell/screens/scores_screen.h"
#include "app/shell/screens/screen.h"
#include "app/shell/screens/settings_screen.h"
#include "editor/ui/gif/game_gif.h"
#include "engine/formats/replay_file.h"

#include <QBoxLayout>
#include <QDir>
#include <QLocale>
#include <QPushButton>

#include <utility>

namespace mw {
namespace {

CardScreen* guarded(CardScreen* card) {
    card->guardKeys();
    return card;
}

} // namespace

PlayScreen::PlayScreen(const Arcade& arcade, Run run, std::unique_ptr<RunKeeper> keeper)
    : m_arcade(arcade), m_run(std::make_shared<Run>(std::move(run))), m_keeper(std::move(keeper)),
      m_needsCountdown(m_keeper && m_run->match.state().tick > 0), m_mayHaveKeptRun(!m_keeper && m_run->isKeepable()) {
    if (m_mayHaveKeptRun)
        m_keeper = std::make_unique<RunKeeper>(arcade.profile, m_run->id);
    if (m_keeper)
        arcade.profile.migrateProgress(m_run->course->campaign());
    connect(this, &Screen::cameToTop, this, &PlayScreen::resume);
    connect(this, &Screen::closed, this, [this] {
        keepRun();
        m_keeper.reset();
    });
}

bool PlayScreen::isOnTop() const {
    return m_arcade.screens.top() == this;
}

void PlayScreen::resume() {
    GameLoop& loop = m_arcade.loop;
    if (std::exchange(m_needsCountdown, false))
        loop.pause();
    if (askAboutKeptRun() || openDueCard() || loop.isRunning() || m_run->match.isOver())
        return;
    const bool needsNoHands = m_run->match.purpose() == Purpose::Replay || m_run->match.state().phase == Phase::Cleared;
    needsNoHands ? loop.resume() : loop.resumeAfterCountdown();
}

bool PlayScreen::askAboutKeptRun() {
    const std::optional<RunSummary> kept =
        std::exchange(m_mayHaveKeptRun, false) ? keptRunLike(*m_run, m_arcade.profile) : std::nullopt;
    if (!kept)
        return false;
    CardScreen* card = endRunQuestion(tr("You have a run here"), *kept, m_arcade.profile);
    card->addButton("continueKept", tr("Continue that run"),
                    [this, kept] { m_arcade.screens.close(*this, continuedScreen(m_arcade, kept->entry.replay)); });
    card->addButton("startAnew", tr("End it and start anew"), [this, card, kept] {
        endKeptRun(*kept, m_arcade.profile);
        m_arcade.screens.close(*card);
    });
    addLeaveButton(*card, tr("Back"));
    m_arcade.screens.push(card);
    return true;
}

void PlayScreen::askToRestart() {
    CardScreen* card = endRunQuestion(tr("End this run and restart?"), summaryOf(*m_run), m_arcade.profile);
    card->addButton("back", tr("Keep this run"), [card] { card->goBack(); });
    card->addButton("startAnew", tr("End it and restart"), [this] { restart(); });
    m_arcade.screens.push(card);
}

void PlayScreen::keepAndLeave() {
    const std::optional<QString> failure = m_keeper->save(*m_run);
    if (!failure) {
        leave();
        return;
    }
    auto* card = new CardScreen(tr("Leave without saving?"), 600);
    card->setObjectName("unsavedRunQuestion");
    card->addText(*failure, "");
    card->addButton("back", tr("Stay"), [card] { card->goBack(); });
    card->addButton("leave", tr("Leave anyway"), [this] { leave(); });
    m_arcade.screens.push(card);
}

bool PlayScreen::openDueCard() {
    if (!m_run->isKeepable())
        return false;
    const GameState& state = m_run->match.state();
    const bool isUnplayed = m_run->current.round != state.round || m_run->current.time == 0;
    if (state.phase == Phase::Ready && isUnplayed && std::exchange(m_openedRound, state.round) != state.round)
        openMazeCard();
    // On the clear's last tick, so that the cleared maze still lies behind the tally.
    else if (state.phase == Phase::Cleared && state.phaseLeft <= 1 &&
             std::exchange(m_talliedRound, state.round) != state.round)
        openTally();
    else
        return false;
    return true;
}

void PlayScreen::openMazeCard() {
    WaitingCard* card = mazeCard(*m_run, m_arcade.profile);
    connect(card, &WaitingCard::passed, this, [this, card] { m_arcade.screens.close(*card); });
    card->setBack([this, card] { m_arcade.screens.close(*card, makePauseCard()); });
    m_arcade.screens.push(card);
    m_arcade.sound.play(Sound::Card);
}

void PlayScreen::openTally() {
    WaitingCard* card = tallyCard(*m_run, m_arcade.profile);
    const auto goOn = [this, card] {
        const bool isWon = isJustWon(*m_run);
        m_arcade.screens.close(*card, isWon ? makeEnding() : nullptr);
        if (isWon)
            m_arcade.sound.play(Sound::Victory);
    };
    connect(card, &WaitingCard::passed, this, goOn);
    card->setBack(goOn);
    m_arcade.screens.push(card);
    m_arcade.sound.play(m_run->recordChange.won.count() > 0 ? Sound::Medal : Sound::Card);
}

Screen* PlayScreen::makeEnding() {
    CardScreen* card = endingCard(*m_run, m_arcade.profile);
    card->addButton("finish", tr("Finish"), [this, card] {
        CardScreen* naming = endGame(tr("You won!"));
        naming != nullptr ? m_arcade.screens.close(*card, naming) : leave();
    });
    card->addButton("goOn", tr("Play on for a higher score"), [this, card] { m_arcade.screens.close(*card); });
    // Neither choice can be taken back, so Esc makes none.
    card->setBack([] {});
    card->guardKeys();
    return card;
}

void PlayScreen::askForLens(const std::function<void()>& show) {
    if (!isOnTop())
        return;
    auto* card = new CardScreen(tr("Show the lens?"), 440);
    card->setObjectName("lensQuestion");
    card->addText(tr("It shows what the ghosts are thinking. This run will then set no score and win no more medals."),
                  "rules");
    card->addButton("keepRank", tr("Play on without it"), [card] { card->goBack(); });
    card->addButton("showLens", tr("Show the lens"), [this, card, show] {
        m_run->match.forfeitScore();
        card->goBack();
        show();
    });
    m_arcade.screens.push(card);
}

void PlayScreen::leave() {
    m_arcade.screens.close(*this);
}

void PlayScreen::restart() {
    if (m_run->match.purpose() == Purpose::Replay) {
        m_arcade.loop.seek(0);
        m_arcade.screens.close(*m_arcade.screens.top());
    } else {
        m_run->isGivenUp = true;
        auto* next = new PlayScreen(m_arcade, m_run->again());
        next->m_mayHaveKeptRun = false;
        m_arcade.screens.close(*this, next);
    }
}

void PlayScreen::takeOver() {
    m_run->match.takeOver();
    m_arcade.loop.pause();
    m_arcade.loop.setRatePercent(100);
    resume();
}

void PlayScreen::pause() {
    if (!isOnTop() || !m_arcade.loop.isRunning())
        return;
    m_run->hasTimeBar() ? m_arcade.loop.pause() : m_arcade.screens.push(makePauseCard());
}

void PlayScreen::openMenu() {
    if (isOnTop())
        m_arcade.screens.push(m_run->isPlaytest() && m_run->match.isOver() ? makeGameOverCard() : makePauseCard());
}

void PlayScreen::escape() {
    if (isOnTop())
        m_run->hasTimeBar() ? leave() : pause();
}

void PlayScreen::onTicked(Events events) {
    m_run->follow(m_arcade.profile, events);
    if (m_keeper)
        m_keeper->follow(*m_run, events);
    if (m_run->hasTimeBar() && m_run->match.isOver()) {
        m_arcade.loop.pause();
    } else if (events.has(Event::GameOver) && m_run->canRetry()) {
        m_arcade.screens.push(guarded(makeRetryCard()));
        m_arcade.sound.play(Sound::Card);
    } else if (events.has(Event::GameOver)) {
        CardScreen* naming = endGame(tr("Game over"));
        m_arcade.screens.push(guarded(naming != nullptr ? naming : makeGameOverCard()));
        m_arcade.sound.play(Sound::GameOver);
    } else {
        openDueCard();
    }
}

std::optional<QString> PlayScreen::keepRun() {
    Profile& profile = m_arcade.profile;
    m_run->endRound(profile);
    if (!m_keeper)
        return std::nullopt;
    const bool isFinished = m_run->isFinished();
    std::optional<QString> failure = isFinished ? std::nullopt : m_keeper->save(*m_run);
    if ((isFinished || failure) && m_run->earnsPlace(profile))
        m_run->enter(profile, m_nameScreen ? m_nameScreen->name() : profile.lastName());
    // From the file of a finished run, a later start enters the score.
    if (isFinished && !m_keeper->discard(m_run->isRanked()))
        m_keeper->save(*m_run);
    return failure;
}

CardScreen* PlayScreen::endGame(const QString& heading) {
    m_run->isGivenUp = true;
    if (m_keeper)
        m_keeper->save(*m_run);
    m_run->endRound(m_arcade.profile);
    if (!m_run->earnsPlace(m_arcade.profile))
        return nullptr;
    m_nameScreen = new NameScreen(m_run->match.state().score, m_arcade.profile.lastName(), heading);
    connect(m_nameScreen, &NameScreen::entered, this, [this](const QString& name) {
        m_arcade.screens.close(*m_nameScreen, makePlaceCard(m_run->enter(m_arcade.profile, name)));
        m_arcade.sound.play(Sound::HighScore);
    });
    return m_nameScreen;
}

QString PlayScreen::restartText(const QString& usual) const {
    if (m_run->kind == RunKind::Endless)
        return tr("Repeat this seed");
    return m_run->kind == RunKind::Replay ? tr("Watch from the start") : usual;
}

QString PlayScreen::leaveText(const QString& usual) const {
    if (m_run->kind == RunKind::Replay)
        return tr("Leave the replay");
    return m_run->isPlaytest() ? tr("Back to the editor") : usual;
}

void PlayScreen::addReplayButtons(CardScreen& card) {
    if (m_run->kind != RunKind::Replay)
        card.addButton("watch", tr("Watch replay"), [this] { watchReplay(); });
    card.addButton("saveReplay", tr("Save replay…"), [this] { offerToSave(); });
}

void PlayScreen::addLeaveButton(CardScreen& card, const QString& usual) {
    card.addButton("leave", leaveText(usual), [this] { leave(); });
    card.setBack([this] { leave(); });
}

void PlayScreen::watchReplay() {
    m_arcade.screens.push(new PlayScreen(m_arcade, Run::replayOf(m_run->match.timeline())));
}

void PlayScreen::offerToSave() {
    const auto saved = saveReplayAs(m_run->match.timeline(), parentWidget());
    if (!saved)
        m_arcade.screens.push(messageCard(tr("The replay was not saved"), saved.error().text()));
    else if (*saved)
        m_arcade.screens.push(messageCard(tr("Replay saved"), QDir::toNativeSeparators((*saved)->path)));
}

void PlayScreen::offerGif(Stretch stretch) {
    m_arcade.loop.pause();
    const Timeline& game = m_run->match.timeline();
    const std::string name = game.gameAt(stretch.from).stage().board->level().name;
    const auto saved = saveGifAs(game, stretch, name, parentWidget());
    if (!saved)
        m_arcade.screens.push(messageCard(tr("The GIF was not saved"), saved.error().text()));
    else if (*saved)
        m_arcade.screens.push(messageCard(tr("GIF saved"), QDir::toNativeSeparators((*saved)->path)));
}

CardScreen* PlayScreen::makePauseCard() {
    ScreenStack& screens = m_arcade.screens;
    auto* card = new CardScreen(tr("Paused"));
    card->setObjectName("pauseScreen");
    if (m_keeper) {
        m_keeper->save(*m_run);
        card->addText(m_run->caption());
    }
    card->addButton("resume", tr("Resume"), [&screens, card] { screens.close(*card); })
        ->setShortcut(keyNameOf(m_arcade.profile.settings(), KeyAction::Pause));
    card->addButton("restart", restartText(tr("Restart")),
                    [this] { m_keeper && m_run->hasProgress() ? askToRestart() : restart(); });
    if (OptionRow* rival = makeRivalRow(*m_run, m_arcade.profile))
        card->body().addWidget(rival);
    card->addButton("settings", tr("Settings"),
                    [this, &screens] { screens.push(settingsScreenFor(m_arcade.profile)); });
    addReplayButtons(*card);
    addKeepButton(*card);
    card->addButton("leave", leaveText(tr("End game")), [this, &screens, card] {
        CardScreen* naming = endGame(tr("Game over"));
        naming != nullptr ? screens.close(*card, naming) : leave();
    });
    if (m_run->isPlaytest())
        card->setBack([this] { leave(); });
    return card;
}

CardScreen* PlayScreen::makeGameOverCard() {
    const Match& game = m_run->match;
    auto* card = new CardScreen(tr("Game over"));
    card->setObjectName("gameOverScreen");
    card->addText(QLocale().toString(qlonglong{game.state().score}), "figure");
    card->addText(tr("Round %1").arg(game.state().round));
    if (m_keeper)
        card->addText(m_run->caption());
    if (game.isUnranked())
        card->addText(m_run->kind == RunKind::Replay ? tr("A game taken over from a replay sets no score.")
                                                     : tr("A game played with the lens sets no score."));
    card->addButton("restart", restartText(tr("Play again")), [this] { restart(); });
    addReplayButtons(*card);
    const Screen* below = m_arcade.screens.below(*this);
    addLeaveButton(*card, below != nullptr ? below->returnText() : tr("Back"));
    return card;
}

Screen* PlayScreen::makePlaceCard(int place) {
    auto* card = new ScoresScreen(m_arcade.profile, m_run->board, place);
    card->addButton("restart", restartText(tr("Play again")), [this] { restart(); });
    card->addButton("watch", tr("Watch replay"), [this] { watchReplay(); });
    card->addButton("saveReplay", tr("Save replay…"), [this] { offerToSave(); });
    card->setBack([this] { leave(); });
    connect(card, &ScoresScreen::watchRequested, this,
            [this](const QString& path) { m_arcade.screens.push(replayScreen(m_arcade, path, parentWidget())); });
    return card;
}

void PlayScreen::addKeepButton(CardScreen& card) {
    if (m_keeper)
        card.addButton("keep", tr("Leave and keep the run"), [this] { keepAndLeave(); });
}

CardScreen* PlayScreen::makeRetryCard() {
    auto* card = new CardScreen(tr("Out of lives"));
    card->setObjectName("retryScreen");
    card->addText(tr("The mazes that you have cleared stay cleared."));
    card->addButton("retry", tr("Try this maze again"), [this] {
        m_arcade.screens.close(*this, new PlayScreen(m_arcade, m_run->retried(), std::move(m_keeper)));
    });
    addReplayButtons(*card);
    addKeepButton(*card);
    card->addButton("leave", tr("End game"), [this] {
        m_run->isGivenUp = true;
        leave();
    });
    card->setBack([this] { keepAndLeave(); });
    return card;
}

Screen* continuedScreen(const Arcade& arcade, QUuid id) {
    auto keeper = std::make_unique<RunKeeper>(arcade.profile, id);
    std::optional<Run> run = keeper->load();
    if (!run || run->isFinished())
        return nullptr;
    return new PlayScreen(arcade, run->canRetry() ? run->retried() : std::move(*run), std::move(keeper));
}

Screen* replayScreen(const Arcade& arcade, const QString& path, QWidget* window) {
    const auto replay = loadReplay(path);
    if (!replay)
        return errorCard(PlayScreen::tr("That replay cannot be played"), replay.error().text());
    std::optional<Playback> playback = playBackWithProgress(*replay, window);
    if (!playback)
        return nullptr;
    QString warning;
    if (playback->divergesAt)
        warning =
            PlayScreen::tr("This replay diverges at tick %1. From there on, it is not the game that was recorded.")
                .arg(*playback->divergesAt);
    return new PlayScreen(arcade, Run::replayOf(std::move(playback->timeline), warning));
}

} // namespace mw
