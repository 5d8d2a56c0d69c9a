#include "app/shell/game_flow.h"

#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/play/time_bar.h"
#include "app/shell/arcade_page.h"
#include "app/shell/front_menus.h"
#include "app/shell/key_hints.h"
#include "app/shell/replay_dialogs.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/name_screen.h"
#include "app/shell/screens/scores_screen.h"
#include "app/shell/versus/versus_flow.h"
#include "engine/io/replay_file.h"
#include "engine/level/generator/generator.h"

#include <QAction>
#include <QDir>
#include <QLocale>
#include <QPushButton>

#include <utility>

namespace mw {

GameFlow::GameFlow(ArcadePage& page) : QObject(&page), m_page(page), m_scores(page.profile()) {
    connect(&page.loop(), &GameLoop::ticked, this, &GameFlow::onTicked);
}

const Match& GameFlow::match() const {
    return *m_page.loop().match();
}

void GameFlow::play(const GameSetup& setup, Purpose purpose) {
    start(setup, purpose, boardOf(setup.course->campaign(), setup.round));
}

void GameFlow::playEndless() {
    start({*Course::from(generateCampaign(freshSeed())), 1, freshSeed()}, Purpose::Play, endlessBoard());
}

void GameFlow::start(const GameSetup& setup, Purpose purpose, const ScoreBoard& board) {
    keepScore();
    m_afterReplay = {};
    m_waitingGame.reset();
    m_scores.begin(board);
    m_page.view().setBest(purpose == Purpose::Play ? m_scores.best() : 0);
    m_page.loop().start(setup, purpose);
    showHints();
    m_page.setScreen(nullptr);
}

void GameFlow::watch(Timeline recorded, std::function<void()> back, const QString& warning) {
    m_afterReplay = std::move(back);
    m_page.view().setBest(0);
    m_page.loop().start(Match(std::move(recorded)));
    m_page.timeBar().setWarning(warning);
    showHints();
    m_page.setScreen(nullptr);
}

void GameFlow::takeOver() {
    m_page.loop().match()->takeOver();
    m_page.loop().setRatePercent(100);
    resume();
}

bool GameFlow::hasGame() const {
    return m_waitingGame != nullptr ||
           (m_page.loop().match() != nullptr && (isPlaytest() || match().purpose() == Purpose::Play));
}

bool GameFlow::hasTimeBar() const {
    return m_page.loop().match() != nullptr && (isPlaytest() || match().purpose() == Purpose::Replay);
}

std::function<void()> GameFlow::returnToGame(const std::function<void()>& next) {
    m_waitingGame = std::make_shared<const Match>(match());
    return [this, next, game = m_waitingGame] {
        m_waitingGame.reset();
        m_page.view().setBest(game->purpose() == Purpose::Play ? m_scores.best() : 0);
        m_page.loop().start(*game);
        m_page.loop().pause();
        showHints();
        next();
    };
}

void GameFlow::addReplayButtons(CardScreen& card, void (GameFlow::*again)()) {
    const auto showAgain = [this, again] { (this->*again)(); };
    if (!m_afterReplay)
        card.addButton("watch", tr("Watch replay"),
                       [this, showAgain] { watch(match().timeline(), returnToGame(showAgain)); });
    card.addButton("saveReplay", tr("Save replay…"), [this, showAgain] { offerToSave(showAgain); });
}

void GameFlow::offerToSave(const std::function<void()>& next) {
    const auto saved = saveReplayAs(match().timeline(), &m_page);
    if (!saved)
        m_page.setScreen(messageCard(tr("The replay was not saved"), saved.error().text(), next));
    else if (*saved)
        m_page.setScreen(messageCard(tr("Replay saved"), QDir::toNativeSeparators((*saved)->path), next));
}

QString GameFlow::restartText(const QString& usual) const {
    return m_afterReplay ? tr("Watch from the start") : usual;
}

QString GameFlow::leaveText(const QString& usual) const {
    if (m_afterReplay)
        return tr("Leave the replay");
    return isPlaytest() ? tr("Back to the editor") : usual;
}

void GameFlow::showHints() {
    if (m_page.loop().match() != nullptr)
        m_page.view().setHints(match().hasSeats() ? tr("Esc: menu")
                                                  : keyHints(match().purpose(), m_page.profile().settings(),
                                                             m_page.view().lensAction()->shortcut()));
}

void GameFlow::keepScore() {
    if (m_nameScreen)
        m_nameScreen->goBack();
    if (const Match* game = m_waitingGame ? m_waitingGame.get() : m_page.loop().match()) {
        m_scores.endRound(*game);
        if (m_scores.earnsPlace(*game))
            m_scores.enter(*game, m_page.profile().lastName());
    }
}

void GameFlow::pause() {
    if (m_page.hasScreen() || !m_page.loop().isRunning())
        return;
    m_page.loop().pause();
    if (!hasTimeBar())
        showPause();
}

void GameFlow::openMenu() {
    if (m_page.hasScreen())
        return;
    m_page.loop().pause();
    isPlaytest() && match().isOver() ? showGameOver() : showPause();
}

void GameFlow::escape() {
    hasTimeBar() ? leave() : pause();
}

void GameFlow::showPause() {
    auto* card = new CardScreen(tr("Paused"));
    card->setObjectName("pauseScreen");
    if (match().hasSeats())
        m_page.versus().addSeatNotice(*card);
    card->addButton("resume", tr("Resume"), [this] { resume(); })
        ->setShortcut(keyNameOf(m_page.profile().settings(), KeyAction::Pause));
    card->addButton("restart", restartText(tr("Restart")), [this] { restart(); });
    card->addButton("settings", tr("Settings"), [this] { m_page.showSettings([this] { showPause(); }); });
    addReplayButtons(*card, &GameFlow::showPause);
    card->addButton("leave", leaveText(tr("End game")), [this] { finish(&GameFlow::leave); });
    card->setBack([this] { isPlaytest() ? leave() : resume(); });
    m_page.setScreen(card);
}

void GameFlow::resume() {
    showHints();
    m_page.setScreen(nullptr);
    if (match().isOver())
        return;
    match().purpose() == Purpose::Replay ? m_page.loop().resume() : m_page.loop().resumeAfterCountdown();
}

void GameFlow::restart() {
    if (match().purpose() == Purpose::Replay) {
        m_page.loop().seek(0);
        resume();
        return;
    }
    if (m_afterReplay) {
        watch(match().timeline(), m_afterReplay);
        return;
    }
    if (m_scores.isEndless()) {
        playEndless();
        return;
    }
    GameSetup setup = match().setup();
    setup.seed = freshSeed();
    play(setup, match().purpose());
}

void GameFlow::leave() {
    if (m_afterReplay)
        std::exchange(m_afterReplay, {})();
    else if (isPlaytest())
        emit m_page.editorRequested({});
    else
        m_page.menus().showTitle();
}

void GameFlow::onTicked(Events events) {
    if (match().purpose() == Purpose::Attract)
        return;
    if (!m_afterReplay)
        m_scores.follow(match(), events);
    if (hasTimeBar() && match().isOver())
        m_page.loop().pause();
    else if (events.has(Event::GameOver))
        finish(match().isVersus() ? &GameFlow::showVersusResult : &GameFlow::showGameOver);
}

void GameFlow::finish(void (GameFlow::*otherwise)()) {
    m_page.loop().pause();
    if (!m_afterReplay)
        m_scores.endRound(match());
    if (!m_scores.earnsPlace(match())) {
        (this->*otherwise)();
        return;
    }
    auto* screen = new NameScreen(match().state().score, m_page.profile().lastName());
    connect(screen, &NameScreen::entered, this,
            [this](const QString& name) { showPlace(m_scores.enter(match(), name)); });
    m_nameScreen = screen;
    m_page.setScreen(screen);
}

void GameFlow::showPlace(int place) {
    auto* screen = new ScoresScreen(m_page.profile(), m_scores.board(), place);
    screen->addButton("restart", tr("Play again"), [this] { restart(); });
    screen->addButton("saveReplay", tr("Save replay…"),
                      [this, place] { offerToSave([this, place] { showPlace(place); }); });
    screen->setBack([this] { leave(); });
    connect(screen, &ScoresScreen::watchRequested, this, [this, place](const QString& path) {
        m_page.menus().watchFile(path, returnToGame([this, place] { showPlace(place); }));
    });
    m_page.setScreen(screen);
}

void GameFlow::showVersusResult() {
    CardScreen* card = m_page.versus().makeResultCard();
    card->addButton("restart", tr("Rematch"), [this] { restart(); });
    card->addButton("rejoin", tr("Change players or maze"), [this] { m_page.versus().showJoin(); });
    addReplayButtons(*card, &GameFlow::showVersusResult);
    card->addButton("leave", tr("Quit to title"), [this] { leave(); });
    card->setBack([this] { leave(); });
    m_page.setScreen(card);
}

void GameFlow::showGameOver() {
    auto* card = new CardScreen(tr("Game over"));
    card->setObjectName("gameOverScreen");
    card->addText(QLocale().toString(qlonglong{match().state().score}), "figure");
    card->addText(tr("Round %1").arg(match().state().round));
    if (match().isUnranked())
        card->addText(m_afterReplay ? tr("A game taken over from a replay sets no score.")
                                    : tr("A game played with the lens sets no score."));
    card->addButton("restart", restartText(tr("Play again")), [this] { restart(); });
    addReplayButtons(*card, &GameFlow::showGameOver);
    card->addButton("leave", leaveText(tr("Quit to title")), [this] { leave(); });
    card->setBack([this] { leave(); });
    m_page.setScreen(card);
}

} // namespace mw
