#include "app/shell/main_window.h"

#include "app/play/game_loop.h"
#include "app/shell/arcade_page.h"
#include "app/shell/manual/manual.h"
#include "app/web/export/web_page.h"
#include "editor/document/journal.h"
#include "editor/files/file_controller.h"
#include "editor/page/editor_page.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/share_clipboard.h"
#include "engine/formats/load.h"
#include "engine/render/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QTimer>

#include <algorithm>

namespace mw {
namespace {

constexpr const char* windowGeometryKey = "window/geometry";
/// Low enough for 1920 × 1080 at 200%, less a panel and a title bar.
constexpr QSize leastWindowSize(720, 460);

/// All the local paths, if any of them is a replay or a folder.
QStringList replaysIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    const auto holdsReplays = [](const QString& path) {
        return QFileInfo(path).isDir() || identifyFile(path).type == FileType::Replay;
    };
    return std::ranges::any_of(paths, holdsReplays) ? paths : QStringList();
}

} // namespace

// The game's surface exists from the start: adding a window's first QOpenGLWidget later would recreate the window.
MainWindow::MainWindow(Renderer renderer) : m_arcade(new ArcadePage(renderer, m_profile, this)) {
    addWidget(m_arcade);
    setMinimumSize(leastWindowSize);
    setAcceptDrops(true);
    takeUsualSize();
    restoreGeometry(editorSettings().value(windowGeometryKey).toByteArray());
    connect(m_arcade, &ArcadePage::editorRequested, this, [this](const QString& path) {
        if (const Run* run = m_arcade->loop().run(); run && run->kind() == RunKind::Playtest)
            emit editor().context().playtestEnded(run -> timeline(), run->autopilotTicks());
        showEditor(path);
    });
    connect(m_arcade, &ArcadePage::copyEditRequested, this, [this](const QByteArray& text) {
        showEditor({});
        m_editor->context().files.openCopy(text);
    });
    connect(m_arcade, &ArcadePage::manualRequested, this, &MainWindow::showManual);
    connect(this, &QStackedWidget::currentChanged, this, &MainWindow::updateTitle);
    connect(&m_profile, &Profile::settingsChanged, this, [this] {
        if (m_profile.settings().fullScreen != m_wantsFullScreen)
            applyFullScreen();
    });
    connect(&m_profile, &Profile::noticeAdded, this, &MainWindow::showNoticesInEditor, Qt::QueuedConnection);
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this, [this] {
        m_profile.setSetting(&Settings::fullScreen, !isFullScreen());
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

void MainWindow::takeUsualSize() {
    // The window manager adds a frame of unknown size.
    constexpr QSize roomForFrame(0, 40);
    if (isFullScreen())
        return;
    setWindowState(Qt::WindowNoState);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - roomForFrame));
}

void MainWindow::applyFullScreen() {
    m_wantsFullScreen = m_profile.settings().fullScreen;
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_wantsFullScreen));
}

void MainWindow::open(const Launch& launch) {
    if (launch.screen == Launch::Screen::Edit)
        showEditor(launch.file);
    else if (launch.screen == Launch::Screen::Play || !launch.file.isEmpty())
        m_arcade->playFile(launch.file.isEmpty() ? builtInCampaignPath : launch.file, launch.round, launch.seed);
    else
        showTitle();
    QTimer::singleShot(0, this, &MainWindow::offerLostWork);
}

void MainWindow::offerLostWork() {
    if (const std::optional<LostWork> work = chooseLostWork(this)) {
        showEditor({});
        m_editor->context().files.restore(*work);
    }
}

EditorPage& MainWindow::editor() {
    if (m_editor == nullptr) {
        m_editor = new EditorPage(this);
        addWidget(m_editor);
        EditorContext& context = m_editor->context();
        context.sharing.addWebPageExport(saveWebPageAs);
        connect(&context, &EditorContext::playtestRequested, this, [this](Level level, TableRound round) {
            level.firstRound.reset(); // The editor names the round of the table itself.
            playtest(Campaign::of(level), roundOf(round));
        });
        connect(&context, &EditorContext::campaignPlayRequested, this,
                [this](const Campaign& campaign) { playtest(campaign, 1); });
        connect(&context.files, &FileController::replayOpened, this, [this](const QString& path) {
            setCurrentWidget(m_arcade);
            m_arcade->watchFileForEditor(path);
        });
        connect(&context, &EditorContext::watchRequested, this, [this](const Timeline& replay, Ticks from) {
            Run run(replay);
            run.seek(from);
            setCurrentWidget(m_arcade);
            m_arcade->playForEditor(std::move(run));
        });
        connect(qApp, &QGuiApplication::commitDataRequest, &context.files.journal(), &Journal::flush);
        connect(&context, &EditorContext::leaveRequested, this, &MainWindow::showTitle);
        connect(&context, &EditorContext::manualRequested, this, &MainWindow::showManual);
        connect(&context, &EditorContext::layoutReset, this, &MainWindow::takeUsualSize);
        connect(&context.file, &DocumentFile::changed, this, &MainWindow::updateTitle);
    }
    return *m_editor;
}

void MainWindow::showEditor(const QString& path) {
    const bool isFirstVisit = m_editor == nullptr;
    setCurrentWidget(&editor());
    m_editor->setFocus();
    if (!path.isEmpty())
        m_editor->context().files.open(path);
    else if (isFirstVisit)
        m_editor->context().files.reopenLast();
}

void MainWindow::showTitle() {
    setCurrentWidget(m_arcade);
    m_arcade->showTitle();
}

void MainWindow::showManual() {
    m_arcade->pause();
    m_manual = presentManual(*this, manualAddress(currentWidget() == m_editor ? "docs/editor.md" : "docs/playing.md"));
}

void MainWindow::playtest(const Campaign& campaign, Round round) {
    if (const auto course = Course::from(campaign)) {
        setCurrentWidget(m_arcade);
        m_arcade->playForEditor(Run({{*course, round, freshSeed()}, RunKind::Playtest}));
    }
}

void MainWindow::updateTitle() {
    QString title =
        currentWidget() == m_editor ? tr("%1 – Mazewright").arg(isolated(m_editor->title())) : tr("Mazewright");
    // Qt takes a single [*] for its own mark of unsaved work.
    setWindowTitle(title.replace("[*]", "[*][*]"));
}

void MainWindow::keepEverything() {
    if (m_editor != nullptr)
        m_editor->context().files.journal().keep();
    for (const QString& failure : keepRun())
        qWarning().noquote() << failure;
}

QStringList MainWindow::keepRun() {
    const QStringList failures = m_arcade->keepRuns();
    return failures + m_profile.saveAll();
}

bool MainWindow::keepRunOrAsk() {
    for (QStringList failures = keepRun(); !failures.isEmpty(); failures = keepRun()) {
        // The question says the same as the notices that are waiting.
        failures += m_profile.takeNotices();
        failures.removeDuplicates();
        PlainMessage question(this, QMessageBox::Warning,
                              tr("Not everything could be saved.") + "\n\n" + failures.join("\n\n"),
                              QMessageBox::Retry | QMessageBox::Discard | QMessageBox::Cancel);
        question.button(QMessageBox::Discard)->setText(tr("Close Anyway"));
        question.setDefaultButton(QMessageBox::Retry);
        if (const int answer = question.exec(); answer != QMessageBox::Retry)
            return answer == QMessageBox::Discard;
    }
    return true;
}

void MainWindow::showNoticesInEditor() {
    if (!isVisible() || currentWidget() != m_editor)
        return;
    if (const QStringList notices = m_profile.takeNotices(); !notices.isEmpty())
        PlainMessage(this, QMessageBox::Warning, notices.join("\n\n")).exec();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_arcade->pause();
    editorSettings().setValue(windowGeometryKey, saveGeometry());
    event->setAccepted((m_editor == nullptr || m_editor->confirmClose()) && keepRunOrAsk());
    if (event->isAccepted() && m_manual != nullptr)
        m_manual->close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const bool isInGame = currentWidget() == m_arcade && m_arcade->hasGame();
    // Never as a move, after which a file manager may delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted((!isInGame && !fileIn(event->mimeData()).isEmpty()) ||
                       (currentWidget() == m_editor && !replaysIn(*event->mimeData()).isEmpty()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QStringList replays = replaysIn(*event->mimeData()); currentWidget() == m_editor && !replays.isEmpty()) {
        emit m_editor->context().replaysDropped(replays);
        return;
    }
    // Later, so that a question does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = fileIn(event->mimeData())] {
        activateWindow();
        if (currentWidget() == m_editor)
            m_editor->context().files.bring(path);
        else
            m_arcade->playFile(path);
    });
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && !isActiveWindow())
        m_arcade->pause();
    QStackedWidget::changeEvent(event);
}

} // namespace mw
