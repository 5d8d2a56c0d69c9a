#include "app/shell/run/play_screen.h"

#include "app/audio/game_sound.h"
#include "app/play/game_loop.h"
#include "app/shell/arcade_page.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/menus.h"
#include "editor/ui/gif/game_gif.h"
#include "engine/formats/translate.h"

#include <QDir>

#include <utility>

namespace mw {
namespace {

Sound soundOf(Card card, const Run& run) {
    if (card == Card::GameOver)
        return run.kind() == RunKind::Versus ? Sound::Victory : Sound::GameOver;
    if (card == Card::Ending)
        return Sound::Victory;
    return card == Card::Tally && run.outcome().won.count() > 0 ? Sound::Medal : Sound::Card;
}

} // namespace

PlayScreen::PlayScreen(const Arcade& arcade, const RunSpec& spec) : PlayScreen(arcade, Run(spec, &arcade.profile)) {}

PlayScreen::PlayScreen(const Arcade& arcade, Run run, std::unique_ptr<RunKeeper> keeper)
    : m_arcade(arcade), m_run(std::make_shared<Run>(std::move(run))), m_keeper(std::move(keeper)),
      m_needsCountdown(m_keeper && m_run->state().tick > 0), m_mayHaveKeptRun(!m_keeper && m_run->spec().isOwnGame()) {
    if (m_mayHaveKeptRun)
        m_keeper = std::make_unique<RunKeeper>(arcade.profile);
    if (m_keeper)
        arcade.profile.migrateProgress(m_run->spec().campaign());
    m_run->setRival(arcade.profile.settings().rival);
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
    if (askAboutKeptRun() || askForSeats() || openDueCard() || loop.isRunning() || m_run->isOver())
        return;
    const bool needsNoHands = m_run->kind() == RunKind::Replay || m_run->state().phase == Phase::Cleared;
    needsNoHands ? loop.resume() : loop.resumeAfterCountdown();
}

bool PlayScreen::askForSeats() {
    if (!std::exchange(m_needsSeats, false))
        return false;
    Screen* card = rejoinScreen(m_arcade, m_run->spec());
    card->setBack([this] { leave(); });
    m_arcade.screens.push(card);
    return true;
}

bool PlayScreen::openDueCard() {
    const std::optional<Card> due = m_run->dueCard();
    if (due) {
        m_arcade.screens.push(makeCard(*due));
        m_arcade.sound.play(soundOf(*due, *m_run));
    }
    return due.has_value();
}

Screen* PlayScreen::makeCard(Card due) {
    if (due == Card::Ending || due == Card::LastMaze)
        return makeEndingCard(due);
    if (due == Card::GameOver) {
        // The run is saved first, so that a crash at the name screen loses no score.
        keepLevelBest();
        if (m_keeper)
            m_keeper->save(*m_run);
        CardScreen* card = makeGameOverCard();
        card->guardKeys();
        return card;
    }
    WaitingCard* card = due == Card::Maze ? mazeCard(*m_run, m_arcade.profile) : tallyCard(*m_run, m_arcade.profile);
    addSeatNotice(*card);
    connect(card, &WaitingCard::passed, this, [this, card] { passCard(*card); });
    card->setBack([this, card, due] { passCard(*card, due == Card::Maze ? makePauseCard() : nullptr); });
    if (due == Card::Tally)
        addRetryKey(*card);
    return card;
}

void PlayScreen::passCard(const Screen& card, Screen* next) {
    m_run->passCard();
    m_arcade.screens.close(card, next);
}

void PlayScreen::continueRun(const Screen& top, bool showsMazeCard) {
    const auto goOn = [this, showsMazeCard] {
        keepLevelBest();
        Run next = m_run->continued(freshSeed());
        if (!showsMazeCard)
            next.passCard();
        m_keeper->save(next);
        m_arcade.screens.close(*this, new PlayScreen(m_arcade, std::move(next), std::move(m_keeper)));
    };
    if (!earnsPlace())
        return goOn();
    m_nameScreen = nameCard(*m_run, m_arcade.profile, tr("Before you go on"));
    connect(m_nameScreen, &NameScreen::entered, this, [this, goOn](const QString& name) {
        enterScore(name);
        goOn();
    });
    m_arcade.screens.close(top, m_nameScreen);
}

void PlayScreen::leave() {
    m_arcade.screens.close(*this);
}

void PlayScreen::restart() {
    if (m_run->kind() == RunKind::Replay) {
        m_arcade.loop.seek(0);
        m_arcade.screens.close(*m_arcade.screens.top());
    } else if (m_run->kind() == RunKind::TakenOver) {
        replaceWith(Run(m_run->timeline()));
    } else {
        replaceWith(Run(m_run->spec().again(freshSeed()), &m_arcade.profile));
    }
}

void PlayScreen::replaceWith(Run run) {
    m_run->giveUp();
    auto* next = new PlayScreen(m_arcade, std::move(run));
    next->m_mayHaveKeptRun = false;
    m_arcade.screens.close(*this, next);
}

void PlayScreen::takeOver() {
    m_run->takeOver();
    m_arcade.loop.pause();
    m_arcade.loop.setRatePercent(100);
    resume();
}

void PlayScreen::pause() {
    if (!isOnTop() || !m_arcade.loop.isRunning())
        return;
    m_run->spec().canRewind() ? m_arcade.loop.pause() : m_arcade.screens.push(makePauseCard());
}

void PlayScreen::openMenu() {
    if (isOnTop())
        m_arcade.screens.push(m_run->kind() == RunKind::Playtest && m_run->isOver() ? makeGameOverCard()
                                                                                    : makePauseCard());
}

void PlayScreen::escape() {
    if (isOnTop())
        m_run->spec().canRewind() ? leave() : pause();
}

void PlayScreen::onTicked(Events events) {
    if (events.has(Event::Cleared))
        keepLevelBest();
    if (m_keeper)
        m_keeper->follow(*m_run, events);
    if (m_run->spec().canRewind() && m_run->isOver())
        m_arcade.loop.pause();
    else
        openDueCard();
}

void PlayScreen::keepLevelBest() {
    if (m_run->winsMedals() && m_run->spec().difficulty != Difficulty::Relaxed && m_run->result().score > 0)
        m_arcade.profile.noteLevelBest(m_run->level(), m_run->result().score);
}

std::optional<QString> PlayScreen::keepRun() {
    keepLevelBest();
    if (!m_keeper)
        return std::nullopt;
    const bool isFinished = m_run->isFinished();
    std::optional<QString> failure = isFinished ? std::nullopt : m_keeper->save(*m_run);
    if ((isFinished || failure || m_run->isOver()) && earnsPlace())
        enterScore(m_nameScreen ? m_nameScreen->name() : m_arcade.profile.lastName());
    // From the file of a finished run, a later start enters the score.
    if (isFinished && !m_keeper->discard(m_run->isRanked()))
        m_keeper->save(*m_run);
    return failure;
}

bool PlayScreen::earnsPlace() {
    return m_keeper && !m_isScoreEntered && mw::earnsPlace(m_keeper->summaryOf(*m_run), m_arcade.profile);
}

int PlayScreen::enterScore(const QString& name) {
    RunSummary summary = m_keeper->summaryOf(*m_run);
    summary.entry.name = nameForScore(name);
    m_isScoreEntered = summary.isFinished;
    return m_arcade.profile.addScore(summary.board, summary.entry, &m_run->timeline());
}

void PlayScreen::endGame(const Screen& top, const QString& heading) {
    m_run->giveUp();
    if (!earnsPlace())
        return leave();
    m_keeper->save(*m_run);
    m_nameScreen = nameCard(*m_run, m_arcade.profile, heading);
    connect(m_nameScreen, &NameScreen::entered, this, [this](const QString& name) {
        m_arcade.screens.close(*m_nameScreen, makeTopTen(enterScore(name)));
        m_arcade.sound.play(Sound::HighScore);
    });
    m_arcade.screens.close(top, m_nameScreen);
}

void PlayScreen::offerGif(Stretch stretch) {
    m_arcade.loop.pause();
    const Timeline& game = m_run->timeline();
    const std::string name = game.gameAt(stretch.from).stage().board->level().name;
    const auto saved = saveGifAs(game, stretch, name, parentWidget());
    if (!saved)
        m_arcade.screens.push(messageCard(tr("The GIF was not saved"), saved.error().text()));
    else if (*saved)
        m_arcade.screens.push(messageCard(tr("GIF saved"), QDir::toNativeSeparators((*saved)->path)));
}

Screen* courseScreen(const Arcade& arcade, const std::shared_ptr<const Course>& course, Round round,
                     std::optional<Seed> seed) {
    const Difficulty difficulty = arcade.profile.settings().difficulty;
    return new PlayScreen(arcade, RunSpec{{course, round, seed.value_or(freshSeed())}, RunKind::Course, difficulty});
}

Screen* continuedScreen(const Arcade& arcade, QUuid id) {
    auto keeper = std::make_unique<RunKeeper>(arcade.profile, id);
    auto run = keeper->load(arcade.page);
    if (!run && run.error() == RunKeeper::NoRun::Canceled)
        return nullptr;
    if (!run || run->isFinished()) {
        const QStringList notices = arcade.profile.takeNotices();
        return errorCard(tr("That run cannot be continued"),
                         notices.isEmpty() ? tr("It is damaged, or another window has it.") : notices.join("\n\n"));
    }
    auto* screen = new PlayScreen(arcade, std::move(*run), std::move(keeper));
    screen->m_needsSeats = hasSeats(screen->run().spec());
    return screen;
}

} // namespace mw
