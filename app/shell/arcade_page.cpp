#include "app/shell/arcade_page.h"

#include "app/audio/game_sound.h"
#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/play/input/controls.h"
#include "app/play/input/key_bindings.h"
#include "app/play/time_bar.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/menus.h"
#include "editor/platform/system.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/load.h"

#include <QAction>
#include <QHideEvent>
#include <QShortcut>

#include <algorithm>
#include <utility>

namespace mw {

ArcadePage::ArcadePage(Renderer renderer, Profile& profile, QWidget* parent)
    : QWidget(parent), m_view(new GameView(renderer, this)), m_loop(new GameLoop(*m_view, this)),
      m_arcade{*this,
               profile,
               *m_loop,
               *new Controls(*m_view, m_loop->latch()),
               *new GameSound(this),
               *new ScreenStack(*this),
               *loadCourse(builtInCampaignPath)},
      m_timeBar(new TimeBar(*m_loop, *m_view, this)), m_retryKey(new QShortcut(m_view)) {
    connect(&m_arcade.screens, &ScreenStack::changed, this, &ArcadePage::followScreens);
    connect(&m_arcade.controls, &Controls::mutePressed, this,
            [this] { m_arcade.profile.setSetting(&Settings::muted, !m_arcade.profile.settings().muted); });
    connect(&profile, &Profile::settingsChanged, this, &ArcadePage::applySettings);
    connect(&Keyboard::instance(), &Keyboard::changed, this, &ArcadePage::applySettings);
    connect(new QShortcut(Qt::Key_F1, this), &QShortcut::activated, this, &ArcadePage::manualRequested);
    connectGame();
    connectSeats();
    connectSound();
    // A desktop sees no activity in a gamepad, or in watching a replay.
    for (const auto change : {&GameLoop::drawn, &GameLoop::paused})
        connect(m_loop, change, this, [this] {
            if (isLive() != (m_screenHold != nullptr))
                m_screenHold = isLive() ? platform::keepScreenAwake() : nullptr;
        });
    connectLens();
    connectNotices();
    applySettings();
}

void ArcadePage::showTitle() {
    m_arcade.screens.reset({titleScreen(m_arcade)});
}

void ArcadePage::play(Run run) {
    m_arcade.screens.reset({titleScreen(m_arcade), new PlayScreen(m_arcade, std::move(run))});
}

void ArcadePage::playFile(const QString& path, Round round, std::optional<Seed> seed) {
    m_arcade.screens.reset({titleScreen(m_arcade), screenForFile(m_arcade, identifyFile(path), round, seed)});
}

void ArcadePage::playForEditor(Run run) {
    m_arcade.screens.reset({new PlayScreen(m_arcade, std::move(run))});
}

void ArcadePage::watchFileForEditor(const QString& path) {
    m_arcade.screens.reset({replayScreen(m_arcade, path)});
}

void ArcadePage::pause() {
    if (m_game)
        m_game->pause();
}

QStringList ArcadePage::keepRuns() {
    QStringList failures;
    for (PlayScreen* game : m_arcade.screens.all<PlayScreen>())
        if (const std::optional<QString> failure = game->keepRun())
            failures << *failure;
    return failures;
}

bool ArcadePage::hasScreen() const {
    return m_arcade.screens.top() != nullptr && !m_arcade.screens.top()->isGame();
}

bool ArcadePage::hasGame() const {
    return std::ranges::any_of(m_arcade.screens.all<PlayScreen>(),
                               [](const PlayScreen* game) { return game->run().kind() != RunKind::Replay; });
}

void ArcadePage::connectGame() {
    const auto forwardToGame = [this](void (PlayScreen::*command)()) {
        return [this, command] {
            if (m_game)
                (m_game->*command)();
        };
    };
    connect(&m_arcade.controls, &Controls::pausePressed, this, forwardToGame(&PlayScreen::openMenu));
    connect(&m_arcade.controls, &Controls::escapePressed, this, forwardToGame(&PlayScreen::escape));
    m_retryKey->setContext(Qt::WidgetShortcut);
    m_retryKey->setAutoRepeat(false);
    connect(m_retryKey, &QShortcut::activated, this, forwardToGame(&PlayScreen::retry));
    connect(m_timeBar, &TimeBar::gifRequested, this, [this](Stretch stretch) {
        if (m_game)
            m_game->offerGif(stretch);
    });
    connect(m_timeBar, &TimeBar::menuRequested, this, forwardToGame(&PlayScreen::openMenu));
    connect(m_timeBar, &TimeBar::takeOverRequested, this, forwardToGame(&PlayScreen::takeOver));
    connect(m_timeBar, &TimeBar::takeOverRequested, this, &ArcadePage::followScreens);
    connect(m_loop, &GameLoop::ticked, this, [this](Events events) {
        if (m_game)
            m_game->onTicked(events);
        else if (events.has(Event::GameOver))
            startAttract();
    });
}

void ArcadePage::connectSeats() {
    Seats* seats = &m_loop->seats();
    connect(m_loop, &GameLoop::started, this,
            [this, seats] { m_arcade.controls.setSeats(hasSeats(m_loop->run()->spec()) ? seats : nullptr); });
    connect(&m_arcade.controls, &Controls::padUnplugged, this, [this, seats](PadId pad) {
        if (seats->reseat(Controller::ofPad(pad), Controller::missing()))
            pause();
    });
    connect(&m_arcade.controls, &Controls::padNoticed, this, [seats](PadId pad) {
        if (seats->latchOf(Controller::ofPad(pad)) == nullptr)
            seats->reseat(Controller::missing(), Controller::ofPad(pad));
    });
}

void ArcadePage::connectLens() {
    connect(m_view, &GameView::lensChanged, this, [this] {
        QAction* lens = m_view->lensAction();
        if (lens->isChecked() && m_game && m_game->run().counts()) {
            QAction* asked = m_view->fourBoardsAction()->isChecked() ? m_view->fourBoardsAction() : lens;
            lens->setChecked(false);
            m_game->askForLens([asked] { asked->setChecked(true); });
        }
        m_loop->redraw();
    });
    // A new game starts without the lens, so that no score is lost by oversight.
    connect(m_loop, &GameLoop::started, this, [this] {
        const bool isSeated = hasSeats(m_loop->run()->spec());
        if (m_loop->run()->counts() || isSeated)
            m_view->lensAction()->setChecked(false);
        // The lens's key may steer a seat.
        for (QAction* lens : m_view->actions())
            lens->setEnabled(!isSeated);
    });
}

bool ArcadePage::isLive() const {
    return m_loop->isRunning() && m_loop->run()->kind() != RunKind::Attract;
}

void ArcadePage::connectSound() {
    GameSound* sound = &m_arcade.sound;
    connect(m_loop, &GameLoop::ticked, sound, [this, sound](Events events) {
        const Run& run = *m_loop->run();
        if (isLive())
            sound->onTick(run.stage(), run.previous(), run.state(), events);
        else if (m_loop->isRunning() && isActiveWindow())
            sound->onAttractTick(run.state());
        else
            sound->stopMusic();
    });
    connect(m_loop, &GameLoop::paused, sound, &GameSound::stopMusic);
    connect(m_loop, &GameLoop::counted, sound,
            [sound](int count) { sound->play(count > 0 ? Sound::Countdown : Sound::Go); });
    const MenuKeys* keys = &m_arcade.controls.menuKeys();
    connect(keys, &MenuKeys::moved, sound, [sound] { sound->play(Sound::MenuMove); });
    connect(keys, &MenuKeys::chose, sound, [sound] { sound->play(Sound::MenuChoose); });
    connect(keys, &MenuKeys::wentBack, sound, [sound] { sound->play(Sound::MenuBack); });
}

void ArcadePage::showNotices() {
    // More would not fit a small window.
    constexpr qsizetype noticesOnACard = 3;
    const bool isInGame = !m_arcade.screens.all<PlayScreen>().empty();
    const QStringList notices = m_arcade.profile.takeNotices();
    for (qsizetype first = 0; first < notices.size(); first += noticesOnACard) {
        CardScreen* card = errorCard(tr("About your saved files"), notices.mid(first, noticesOnACard).join("\n\n"));
        if (isInGame)
            card->guardKeys();
        m_arcade.screens.push(card);
    }
}

void ArcadePage::connectNotices() {
    const auto show = [this] {
        if (!isHidden() && m_arcade.screens.top() != nullptr)
            showNotices();
    };
    // Queued, since a write may fail in the middle of a tick or of a change of screens.
    connect(&m_arcade.profile, &Profile::noticeAdded, this, show, Qt::QueuedConnection);
    connect(&m_arcade.screens, &ScreenStack::changed, this, show, Qt::QueuedConnection);
}

void ArcadePage::applySettings() {
    const Settings& settings = m_arcade.profile.settings();
    m_arcade.controls.apply(settings);
    m_timeBar->setBindings(settings.keys);
    m_retryKey->setKey(retryKeyOf(settings));
    if (m_game)
        m_game->sharedRun()->setRival(settings.rival);
    m_arcade.sound.apply(settings);
    m_view->apply(settings);
    showHints();
    m_loop->setSpeedPercent(settings.speedPercent);
    layOut();
}

void ArcadePage::followScreens() {
    const std::vector<PlayScreen*> games = m_arcade.screens.all<PlayScreen>();
    PlayScreen* game = games.empty() ? nullptr : games.front();
    const bool isAnotherGame = std::exchange(m_game, game) != game;
    if (m_arcade.screens.top() == nullptr) {
        m_loop->pause();
        emit editorRequested({});
        return;
    }
    if (game != nullptr && isAnotherGame) {
        const RunSpec& spec = game->run().spec();
        m_view->setBest(spec.isOwnGame() ? m_arcade.profile.best(boardOf(spec).key) : 0);
        m_loop->start(game->sharedRun());
        m_timeBar->setWarning(game->warning());
    } else if (game == nullptr && (m_loop->run() == nullptr || m_loop->run()->kind() != RunKind::Attract)) {
        startAttract();
    }
    // The page is hidden when a file has sent the user on to the editor.
    if ((hasScreen() && !showsAttract()) || isHidden())
        m_loop->pause();
    else if (showsAttract() && !m_loop->isRunning())
        m_loop->resume();

    m_retryKey->setEnabled(game != nullptr && game->run().spec().isOwnGame());
    m_view->setFocusPolicy(hasScreen() ? Qt::NoFocus : Qt::StrongFocus);
    m_arcade.controls.setSteering(!hasScreen());
    showHints();
    layOut();
    if (!hasScreen())
        m_view->setFocus();
}

bool ArcadePage::showsAttract() const {
    return !m_game && hasScreen() && m_arcade.screens.top()->coveredWidth() > 0;
}

void ArcadePage::startAttract() {
    m_attractRound = roundOf(m_arcade.builtIn->campaign().slotFor(m_attractRound + 1));
    m_loop->start({{m_arcade.builtIn, m_attractRound, freshSeed(), Countdown::Skip}, RunKind::Attract});
}

void ArcadePage::showHints() {
    if (const Run* run = m_loop->run())
        m_view->setHints(keyHints(run->kind(), m_arcade.profile.settings(), m_view->lensAction()->shortcut(),
                                  hasSeats(run->spec()) ? m_loop->seats().seating() : Seating()));
}

void ArcadePage::layOut() {
    constexpr int margin = 20;
    const bool hasBar = !hasScreen() && m_game && m_game->run().spec().canRewind();
    const int barHeight = hasBar ? m_timeBar->sizeHint().height() : 0;
    m_view->setUnderCard(hasScreen());
    m_view->setPadCorner(m_arcade.controls.padCorner());
    m_timeBar->setVisible(hasBar);
    m_arcade.controls.setPauseButtonWanted(!hasBar);
    m_timeBar->setGeometry(0, height() - barHeight, width(), barHeight);
    m_view->setGeometry(0, 0, width(), height() - barHeight);
    Screen* screen = hasScreen() ? m_arcade.screens.top() : nullptr;
    if (screen != nullptr)
        screen->setGeometry(rect());
    if (screen != nullptr && screen->coveredWidth() > 0)
        m_view->setCovered({screen->coveredWidth() + margin, margin, margin, margin});
    else if (screen == nullptr || m_game)
        m_view->setCovered({});
    m_loop->redraw();
}

void ArcadePage::resizeEvent(QResizeEvent*) {
    layOut();
}

void ArcadePage::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        pause();
    m_loop->pause();
}

void ArcadePage::showEvent(QShowEvent* event) {
    if (event->spontaneous() && showsAttract())
        m_loop->resume();
}

} // namespace mw
