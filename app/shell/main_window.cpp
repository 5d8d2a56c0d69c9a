#include "app/shell/main_window.h"

#include "app/shell/arcade_page.h"
#include "app/shell/front_menus.h"
#include "app/shell/game_flow.h"
#include "editor/widgets/editor_page.h"
#include "engine/io/load.h"

#include <QCloseEvent>
#include <QScreen>
#include <QShortcut>

namespace mw {

// The game's surface exists from the start: adding a window's first QOpenGLWidget later would recreate the window.
MainWindow::MainWindow(Renderer renderer) : m_arcade(new ArcadePage(renderer, m_profile, this)) {
    addWidget(m_arcade);
    setMinimumSize(720, 560);
    // The window manager adds a frame of unknown size.
    constexpr QSize roomForFrame(0, 40);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - roomForFrame));
    connect(m_arcade, &ArcadePage::editorRequested, this, &MainWindow::showEditor);
    connect(this, &QStackedWidget::currentChanged, this, &MainWindow::updateTitle);
    connect(&m_profile, &Profile::settingsChanged, this, &MainWindow::applyFullScreen);
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this, [this] {
        Settings settings = m_profile.settings();
        settings.fullScreen = !isFullScreen();
        m_profile.setSettings(settings);
        applyFullScreen();
    });
    applyFullScreen();
    updateTitle();
}

MainWindow::~MainWindow() {
    // The pages refer to the profile, so they must go before it does.
    hide();
    disconnect(this, &QStackedWidget::currentChanged, this, nullptr);
    delete m_editor;
    delete m_arcade;
}

void MainWindow::applyFullScreen() {
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_profile.settings().fullScreen));
}

void MainWindow::open(const Launch& launch) {
    if (launch.screen == Launch::Screen::Edit)
        showEditor(launch.file);
    else if (launch.screen == Launch::Screen::Play || !launch.file.isEmpty())
        m_arcade->menus().playFile(launch.file.isEmpty() ? builtInCampaignPath : launch.file, launch.round,
                                   launch.seed);
    else
        showTitle();
}

EditorPage& MainWindow::editor() {
    if (m_editor == nullptr) {
        m_editor = new EditorPage(this);
        addWidget(m_editor);
        connect(m_editor, &EditorPage::playtestRequested, this,
                [this](const Level& level, int round) { playtest({level.name, {level}}, round); });
        connect(m_editor, &EditorPage::campaignPlayRequested, this,
                [this](const Campaign& campaign) { playtest(campaign, 1); });
        connect(m_editor, &EditorPage::leaveRequested, this, &MainWindow::showTitle);
        connect(m_editor, &EditorPage::titleChanged, this, &MainWindow::updateTitle);
    }
    return *m_editor;
}

void MainWindow::showEditor(const QString& path) {
    setCurrentWidget(&editor());
    m_editor->setFocus();
    if (!path.isEmpty())
        m_editor->openFile(path);
}

void MainWindow::showTitle() {
    setCurrentWidget(m_arcade);
    m_arcade->menus().showTitle();
}

void MainWindow::playtest(const Campaign& campaign, int round) {
    if (const auto course = Course::from(campaign)) {
        setCurrentWidget(m_arcade);
        m_arcade->flow().play({*course, round, freshSeed()}, Purpose::Playtest);
    }
}

void MainWindow::updateTitle() {
    setWindowTitle(currentWidget() == m_editor ? tr("%1 – Mazewright").arg(m_editor->title()) : tr("Mazewright"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_arcade->flow().pause();
    event->setAccepted(m_editor == nullptr || m_editor->confirmClose());
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && !isActiveWindow())
        m_arcade->flow().pause();
    QStackedWidget::changeEvent(event);
}

} // namespace mw
