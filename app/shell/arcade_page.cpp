#include "app/shell/arcade_page.h"

#include "app/audio/game_sound.h"
#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/play/input/controls.h"
#include "app/play/time_bar.h"
#include "app/shell/front_menus.h"
#include "app/shell/game_flow.h"
#include "app/shell/screen_saver_hold.h"
#include "app/shell/screens/settings_screen.h"
#include "app/shell/store/profile.h"
#include "app/shell/versus/versus_flow.h"
#include "editor/ui/keyboard.h"

#include <QAction>
#include <QHideEvent>
#include <QShortcut>

namespace mw {

ArcadePage::ArcadePage(Renderer renderer, Profile& profile, QWidget* parent)
    : QWidget(parent), m_profile(profile), m_view(new GameView(renderer, this)), m_loop(new GameLoop(*m_view, this)),
      m_controls(new Controls(*m_view, m_loop->latch())), m_timeBar(new TimeBar(*m_loop, *m_view, this)),
      m_sound(new GameSound(this)), m_menus(new FrontMenus(*this)), m_flow(new GameFlow(*this)),
      m_versus(new VersusFlow(*this, *m_controls)) {
    connect(m_loop, &GameLoop::started, m_controls,
            [this] { m_controls->setSeats(m_loop->match()->hasSeats() ? &m_loop->seats() : nullptr); });
    connect(m_controls, &Controls::pausePressed, m_flow, &GameFlow::openMenu);
    connect(m_timeBar, &TimeBar::menuRequested, m_flow, &GameFlow::openMenu);
    connect(m_timeBar, &TimeBar::takeOverRequested, m_flow, &GameFlow::takeOver);
    connect(m_controls, &Controls::escapePressed, m_flow, &GameFlow::escape);
    connect(m_controls, &Controls::mutePressed, this, [this] {
        Settings settings = m_profile.settings();
        settings.muted = !settings.muted;
        m_profile.setSettings(settings);
    });
    connect(&m_profile, &Profile::settingsChanged, this, &ArcadePage::applySettings);
    connect(&Keyboard::instance(), &Keyboard::changed, this, &ArcadePage::applySettings);
    connect(new QShortcut(Qt::Key_F1, this), &QShortcut::activated, this, &ArcadePage::manualRequested);
    connectSound();
    connectScreenSaver();
    connectLens();
    applySettings();
}

void ArcadePage::connectLens() {
    connect(m_view, &GameView::lensChanged, this, [this] {
        if (m_view->lensAction()->isChecked() && m_loop->match() != nullptr)
            m_loop->match()->forfeitScore();
        m_loop->redraw();
    });
    // A new game starts without the lens, so that no score is lost by oversight.
    connect(m_loop, &GameLoop::started, this, [this] {
        const Match& match = *m_loop->match();
        if (match.counts() || match.hasSeats())
            m_view->lensAction()->setChecked(false);
        // In Versus, the lens's key steers.
        for (QAction* lens : m_view->actions())
            lens->setEnabled(!match.hasSeats());
    });
}

bool ArcadePage::isLive() const {
    return m_loop->isRunning() && m_loop->match()->purpose() != Purpose::Attract;
}

void ArcadePage::connectScreenSaver() {
    auto* hold = new ScreenSaverHold(this);
    for (const auto change : {&GameLoop::drawn, &GameLoop::paused})
        connect(m_loop, change, hold, [this, hold] { hold->setWanted(isLive()); });
}

void ArcadePage::connectSound() {
    connect(m_loop, &GameLoop::started, m_sound, [this] {
        m_sound->silence();
        if (isLive())
            m_sound->begin();
    });
    connect(m_loop, &GameLoop::ticked, m_sound, [this](Events events) {
        if (isLive())
            m_sound->onTick(m_loop->match()->stage(), m_loop->match()->previous(), m_loop->match()->state(), events);
    });
    connect(m_loop, &GameLoop::paused, m_sound, &GameSound::silence);
}

void ArcadePage::applySettings() {
    const Settings& settings = m_profile.settings();
    m_controls->apply(settings);
    m_timeBar->setBindings(settings.keys);
    m_sound->apply(settings);
    m_view->apply(settings);
    m_flow->showHints();
    m_loop->setSpeedPercent(settings.speedPercent);
    layOut();
}

void ArcadePage::setScreen(Screen* screen) {
    if (m_screen) {
        m_screen->hide();
        m_screen->deleteLater();
    }
    m_screen = screen;
    m_view->setFocusPolicy(screen != nullptr ? Qt::NoFocus : Qt::StrongFocus);
    m_controls->setSteering(screen == nullptr);
    if (screen != nullptr)
        screen->setParent(this);
    layOut();
    QWidget* front = screen != nullptr ? static_cast<QWidget*>(screen) : m_view;
    front->show();
    front->setFocus();
}

void ArcadePage::showSettings(const std::function<void()>& back) {
    auto* screen = new SettingsScreen(m_profile.settings());
    connect(screen, &SettingsScreen::changed, &m_profile, &Profile::setSettings);
    screen->setBack(back);
    setScreen(screen);
}

void ArcadePage::layOut() {
    constexpr int margin = 20;
    const bool hasBar = !m_screen && m_flow->hasTimeBar();
    const int barHeight = hasBar ? m_timeBar->sizeHint().height() : 0;
    m_timeBar->setVisible(hasBar);
    m_timeBar->setGeometry(0, height() - barHeight, width(), barHeight);
    m_view->setGeometry(0, 0, width(), height() - barHeight);
    if (m_screen)
        m_screen->setGeometry(rect());
    if (m_screen && m_screen->coveredWidth() > 0)
        m_view->setCovered({m_screen->coveredWidth() + margin, margin, margin, margin});
    else if (!m_screen)
        m_view->setCovered(m_controls->covered());
    m_loop->redraw();
}

void ArcadePage::resizeEvent(QResizeEvent*) {
    layOut();
}

void ArcadePage::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        m_flow->pause();
    m_loop->pause();
}

void ArcadePage::showEvent(QShowEvent* event) {
    if (event->spontaneous() && m_loop->match() != nullptr && m_loop->match()->purpose() == Purpose::Attract)
        m_loop->resume();
}

} // namespace mw
