#include "app/shell/arcade_page.h"

#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/play/input/keyboard_input.h"
#include "app/shell/playable.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/title_screen.h"

#include <QFileDialog>
#include <QLocale>
#include <QPushButton>
#include <QRandomGenerator>

namespace mw {

Seed freshSeed() {
    return QRandomGenerator::global()->generate();
}

ArcadePage::ArcadePage(Renderer renderer, QWidget* parent)
    : QWidget(parent), m_view(new GameView(renderer, this)), m_loop(new GameLoop(*m_view, this)),
      m_builtIn(*loadCourse(builtInCampaignPath)) {
    auto* keyboard = new KeyboardInput(*m_view, m_loop->latch());
    connect(keyboard, &KeyboardInput::pausePressed, this, &ArcadePage::pauseGame);
    connect(keyboard, &KeyboardInput::escapePressed, this,
            [this] { m_loop->match()->purpose() == Purpose::Playtest ? leaveGame() : pauseGame(); });
    connect(m_loop, &GameLoop::ticked, this, &ArcadePage::onTicked);
}

void ArcadePage::setScreen(Screen* screen) {
    if (m_screen) {
        m_screen->hide();
        m_screen->deleteLater();
    }
    m_screen = screen;
    m_view->setFocusPolicy(screen != nullptr ? Qt::NoFocus : Qt::StrongFocus);
    if (screen == nullptr) {
        m_view->setFocus();
        return;
    }
    screen->setParent(this);
    screen->setGeometry(rect());
    screen->show();
    screen->setFocus();
    constexpr int margin = 20;
    m_view->setCovered({screen->coveredWidth() + margin, margin, margin, margin});
}

void ArcadePage::showTitle() {
    auto* title = new TitleScreen;
    title->addButton("play", tr("Play"), [this] { play({m_builtIn, 1, freshSeed()}, Purpose::Play); });
    title->addButton("levels", tr("Open a level…"), [this] { chooseFile(); });
    title->addButton("editor", tr("Editor"), [this] { emit editorRequested({}); });
    title->addButton("quit", tr("Quit"), [this] { window()->close(); });
    setScreen(title);
    startAttract();
}

void ArcadePage::startAttract() {
    m_loop->start({m_builtIn, 1, freshSeed(), Countdown::Skip}, Purpose::Attract);
}

void ArcadePage::chooseFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a level"), {}, tr("Levels (*.yaml *.yml);;All files (*)"));
    if (!path.isEmpty())
        playFile(path);
}

void ArcadePage::play(const GameSetup& setup, Purpose purpose) {
    setScreen(nullptr);
    m_view->setHints(tr("Arrows or WASD: steer\nP: pause\n") +
                     (purpose == Purpose::Playtest ? tr("Esc: back to the editor") : tr("Esc: menu")));
    m_loop->start(setup, purpose);
}

void ArcadePage::playFile(const QString& path, int round, std::optional<Seed> seed) {
    const auto file = loadFile(path);
    if (!file)
        showError(tr("That file cannot be read"), file.error().text());
    else if (const auto course = courseOf(*file))
        play({*course, round, seed.value_or(freshSeed())}, Purpose::Play);
    else
        showError(tr("That level cannot be played yet"), course.error().text(), course.error().file);
}

void ArcadePage::showError(const QString& heading, const QString& text, const QString& editable) {
    auto* card = new CardScreen(heading, 600);
    card->setObjectName("errorScreen");
    card->addText(text, "");
    if (!editable.isEmpty())
        card->addButton("mend", tr("Mend it in the editor"), [this, editable] { emit editorRequested(editable); });
    card->addButton("back", tr("Back"), [this] { showTitle(); });
    card->setBack([this] { showTitle(); });
    setScreen(card);
    startAttract();
}

void ArcadePage::pauseGame() {
    if (m_screen || !m_loop->isRunning())
        return;
    m_loop->pause();
    const bool playtest = m_loop->match()->purpose() == Purpose::Playtest;
    const auto resume = [this] {
        setScreen(nullptr);
        m_loop->resume();
    };
    auto* card = new CardScreen(tr("Paused"));
    card->setObjectName("pauseScreen");
    card->addButton("resume", tr("Resume"), resume)->setShortcut(Qt::Key_P);
    card->addButton("restart", tr("Restart"), [this] { restart(); });
    card->addButton("leave", playtest ? tr("Back to the editor") : tr("Quit to title"), [this] { leaveGame(); });
    card->setBack([this, playtest, resume] { playtest ? leaveGame() : resume(); });
    setScreen(card);
}

void ArcadePage::showGameOver() {
    m_loop->pause();
    const Match& match = *m_loop->match();
    auto* card = new CardScreen(tr("Game over"));
    card->setObjectName("gameOverScreen");
    card->addText(QLocale().toString(qlonglong{match.state().score}), "figure");
    card->addText(tr("Round %1").arg(match.state().round));
    card->addButton("restart", tr("Play again"), [this] { restart(); });
    card->addButton("leave", match.purpose() == Purpose::Playtest ? tr("Back to the editor") : tr("Quit to title"),
                    [this] { leaveGame(); });
    card->setBack([this] { leaveGame(); });
    setScreen(card);
}

void ArcadePage::restart() {
    GameSetup setup = m_loop->match()->setup();
    setup.seed = freshSeed();
    play(setup, m_loop->match()->purpose());
}

void ArcadePage::leaveGame() {
    if (m_loop->match()->purpose() == Purpose::Playtest)
        emit editorRequested({});
    else
        showTitle();
}

void ArcadePage::onTicked(Events events) {
    if (events.has(Event::GameOver))
        m_loop->match()->purpose() == Purpose::Attract ? startAttract() : showGameOver();
}

void ArcadePage::resizeEvent(QResizeEvent*) {
    m_view->setGeometry(rect());
    if (m_screen)
        m_screen->setGeometry(rect());
}

void ArcadePage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        m_loop->pause();
}

} // namespace mw
