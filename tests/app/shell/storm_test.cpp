#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/shell/arcade_page.h"
#include "app/shell/launch.h"
#include "app/shell/screens/screen.h"
#include "editor/analysis/analyst.h"
#include "editor/analysis/proof/proof_keeper.h"
#include "editor/page/editor_page.h"
#include "editor/panels/panel.h"
#include "editor/tools/toolbox.h"
#include "tests/app/shell/storm_user.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QDesktopServices>
#include <QMutex>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>

#include <array>
#include <map>

namespace mw::test {
namespace {

/// What a storm must get to, however short it is.
QStringList stormGoals() {
    const QStringList screens{"titleScreen",  "startScreen", "levelPicker", "levelMap", "settingsScreen",
                              "scoresScreen", "pauseScreen", "joinScreen",  "mazeCard"};
    const QStringList games{"game", "versus", "playtest", "replay", "lens", "tick"};
    const QStringList panels{"tablePanel",    "levelPanel",  "ghostsPanel",   "rulesPanel",
                             "campaignPanel", "sourcePanel", "analysisPanel", "problemsPanel"};
    const QStringList work{"edit", "portal tool", "ghost tool", "waypoint tool", "analysis", "proof", "export"};
    const QStringList dialogs{"QMenu", "QMessageBox", "QFileDialog", "mw::TuneDialog", "mw::ImportDialog"};
    return screens + games + panels + work + dialogs;
}

/// Collects Qt's warnings, from any thread, as long as it lives.
class StormWarnings {
public:
    StormWarnings() { s_before = qInstallMessageHandler(&handle); }
    ~StormWarnings() { qInstallMessageHandler(s_before); }

    static QStringList take() {
        const QMutexLocker lock(&s_mutex);
        return std::exchange(s_warnings, {});
    }

private:
    static void handle(QtMsgType type, const QMessageLogContext& context, const QString& text) {
        // These are about the machine: its sound, gamepads, fonts and display.
        static const QRegularExpression harmless("PulseAudio|pa_context|Gamepads are unavailable|QXcbConnection|"
                                                 "OpenType support missing|This plugin does not support");
        if (type == QtDebugMsg && !qEnvironmentVariableIsSet("STORM_TRACE"))
            return;
        s_before(type, context, text);
        const QMutexLocker lock(&s_mutex);
        if (type != QtDebugMsg && type != QtInfoMsg && !text.contains(harmless))
            s_warnings << text;
    }

    static inline QtMessageHandler s_before = nullptr;
    static inline QMutex s_mutex;
    static inline QStringList s_warnings;
};

struct StormRecord {
    int events = 0;
    /// How often each screen, tab and kind of work was seen.
    std::map<QString, int> seen;
    QStringList faults;

    QStringList missed() const {
        QStringList goals = stormGoals();
        goals.removeIf([this](const QString& goal) { return seen.contains(goal); });
        return goals;
    }
};

/// One start of the window, which lasts until it is closed or has had its share of events.
class StormSpell : public QObject {
public:
    StormSpell(StormMemory& memory, StormRecord& record) : m_record(record), m_user(m_window, m_hands, memory) {
        connect(&m_window.arcade().loop(), &GameLoop::ticked, this, [this] {
            if (m_window.arcade().loop().run()->kind() != RunKind::Attract)
                see("tick");
        });
        m_window.installEventFilter(this);
        // Queued, since a timer does not fire again while a dialog runs inside its own signal.
        connect(&m_pulse, &QTimer::timeout, this, &StormSpell::step, Qt::QueuedConnection);
    }

    void blow(Launch::Screen screen, std::size_t number, int events) {
        m_events = events;
        m_window.show();
        // A file would skip the title's menus. The first editor is empty, and the second imports another game's maze.
        const QString file = screen == Launch::Screen::Title || number == 1 ? QString()
                             : number == 3                                  ? QString("layers.tmx")
                                                                            : m_user.anyFile();
        // Inside the loop, since opening may ask a question.
        m_hands.then([=, this] { m_window.open({screen, file}); });
        // Random edits soon give a level errors, and then it can be neither proven nor played.
        if (number == 1) {
            m_hands.then([this] { QVERIFY(QTest::qWaitFor([this] { return isFrontActive(); })); });
            m_hands.tap(Qt::Key_F6);
            m_hands.then([this] { lookAtEditor(m_window.editor()); });
            m_hands.tap(Qt::Key_F5);
        }
        m_pulse.start();
        m_loop.exec();
        m_pulse.stop();
        m_window.removeEventFilter(this);
        m_record.events += m_hands.sent();
    }

protected:
    /// Painting costs more than all the rest, so several events share a frame, as they do on a slow machine.
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::UpdateRequest)
            return false;
        m_isFrameOwed = m_hands.sent() < m_nextFrame;
        if (!m_isFrameOwed)
            m_nextFrame = m_hands.sent() + eventsPerFrame;
        return m_isFrameOwed;
    }

private:
    static constexpr int eventsPerFrame = 10;

    void see(const QString& what) { ++m_record.seen[what]; }

    void step() {
        // Qt Test handles pending events after each of its own. Only a dialog's or a drag's loop may go on from there.
        const int level = QThread::currentThread()->loopLevel();
        if (level <= m_busyLevel)
            return;
        if (m_isFrameOwed && m_hands.sent() >= m_nextFrame)
            QCoreApplication::postEvent(&m_window, new QEvent(QEvent::UpdateRequest));
        const int outerLevel = std::exchange(m_busyLevel, level);
        if (!m_hands.isIdle())
            m_hands.sendNext();
        else if (!m_window.isVisible() || m_hands.sent() >= m_events)
            windDown(outerLevel != 0);
        else if (isFrontActive())
            lookAndAct();
        m_busyLevel = outerLevel;
    }

    void windDown(bool isNested) {
        if (&m_hands.top() != &m_window)
            m_hands.top().hide();
        else if (!isNested)
            m_loop.quit();
    }

    /// Stands in for the window manager.
    bool isFrontActive() {
        if (QApplication::activeWindow() == &m_hands.front() || QApplication::activePopupWidget() != nullptr)
            return true;
        m_hands.front().activateWindow();
        QThread::msleep(1);
        return false;
    }

    void lookAndAct() {
        const QWidget& top = m_hands.top();
        for (const char* kind : {"QMenu", "QMessageBox", "QFileDialog", "mw::TuneDialog", "mw::ImportDialog"})
            if (top.inherits(kind))
                see(kind);
        if (top.windowTitle().startsWith("Export")) {
            see("export");
            see(top.windowTitle());
        }
        m_window.arcade().isVisible() ? lookAtArcade(m_window.arcade()) : lookAtEditor(m_window.editor());
        m_user.queueGesture();
    }

    void lookAtArcade(ArcadePage& arcade) {
        for (const Screen* screen : arcade.findChildren<Screen*>())
            if (screen->isVisible())
                see(screen->objectName().isEmpty() ? "message" : screen->objectName());
        if (const auto* map = arcade.findChild<QWidget*>("levelMap"); map != nullptr && map->isVisible())
            see("levelMap");
        if (arcade.hasScreen() || arcade.loop().run() == nullptr)
            return;
        const RunKind kind = arcade.loop().run()->kind();
        see(kind == RunKind::Replay ? "replay" : kind == RunKind::Playtest ? "playtest" : "game");
        if (kind == RunKind::Versus)
            see("versus");
        if (arcade.view().lensAction()->isChecked())
            see("lens");
    }

    void lookAtEditor(EditorPage& editor) {
        for (const Panel* panel : editor.findChildren<Panel*>())
            if (panel->isShowing())
                see(panel->objectName());
        if (const auto* analyst = editor.findChild<Analyst*>(); analyst->current() && analyst->progress() > 0)
            see("analysis");
        const ProofState proof = editor.findChild<ProofKeeper*>()->state();
        if (proof == ProofState::Searching || proof == ProofState::Found)
            see("proof");
        if (editor.context().document.committedLevel() != m_level && editor.context().document.history().canUndo())
            seeEditWith(*editor.findChild<Toolbox*>());
        checkText(editor.context().document);
    }

    void seeEditWith(const Toolbox& tools) {
        const bool laysPortals = tools.kind() == ToolKind::Brush && tools.ink().isPortal();
        see(QString(laysPortals ? "portal" : allTools()[ordinal(tools.kind())].key) + " tool");
    }

    void checkText(const Document& document) {
        if (document.text() == m_text && document.committedLevel() == m_level)
            return;
        m_text = document.text();
        m_level = document.committedLevel();
        if (document.history().canUndo())
            see(document.parseError() ? "broken text" : "edit");
        const auto read = LevelText::readChoosing(m_text, document.chosenLevel());
        if (document.parseError() ? bool(read) : !read || read->level() != m_level)
            m_record.faults << "The text does not read as the level:\n" + QString::fromUtf8(m_text);
    }

    StormRecord& m_record;
    MainWindow m_window{qEnvironmentVariableIsSet("STORM_OPENGL") ? Renderer::OpenGl : Renderer::Software};
    StormHands m_hands{m_window};
    StormUser m_user;
    QEventLoop m_loop;
    QTimer m_pulse;
    int m_events = 0;
    int m_busyLevel = 0;
    int m_nextFrame = 0;
    bool m_isFrameOwed = false;
    QByteArray m_text;
    Level m_level;
};

} // namespace

/// STORM_SEED and STORM_EVENTS choose another storm, STORM_OPENGL draws it with OpenGL, and STORM_TRACE prints what it
/// presses. A seed fixes the choices but not the clock, the threads or the games' seeds, so two runs drift apart.
class StormTest : public QObject {
    Q_OBJECT

public slots:
    void swallowUrl(const QUrl&) {}

private slots:
    void initTestCase() {
        QVERIFY(m_home.isValid() && m_folder.isValid() && QDir::setCurrent(m_folder.path()));
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            m_environment[name] = qgetenv(name);
            qputenv(name, m_home.path().toUtf8());
        }
        for (const char* scheme : urlSchemes)
            QDesktopServices::setUrlHandler(scheme, this, "swallowUrl");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyAppStyle(*qApp);
        for (const char* samples : {"levels", "tests/engine/formats/shared", "tests/engine/readers/seeds"})
            for (const QFileInfo& file : QDir(MAZEWRIGHT_SOURCE_DIR "/" + QString(samples)).entryInfoList(QDir::Files))
                QVERIFY(QFile::copy(file.filePath(), m_folder.filePath(file.fileName())));
        QVERIFY(QFile::copy(MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/replays/modern.mwreplay", "modern.mwreplay"));
    }

    void cleanupTestCase() {
        for (const auto& [name, value] : m_environment)
            qputenv(name, value);
        for (const char* scheme : urlSchemes)
            QDesktopServices::unsetUrlHandler(scheme);
        QDir::setCurrent(m_workingFolder);
    }

    void survivesRandomInput() {
        constexpr int longestSpell = 1000;
        constexpr int mostExtraEvents = 30000;
        const int seed = qEnvironmentVariable("STORM_SEED", "1").toInt();
        const int events = qEnvironmentVariable("STORM_EVENTS", "4000").toInt();
        const StormWarnings warnings;
        StormMemory memory{Random(seed), QDir(m_folder.path()), {}};
        StormRecord record;
        using enum Launch::Screen;
        constexpr std::array starts{Title, Edit, Play, Edit};
        // It goes on a while if it has missed something, since no two runs are quite alike.
        for (std::size_t spell = 0; record.events < events + (record.missed().isEmpty() ? 0 : mostExtraEvents);
             ++spell) {
            StormSpell(memory, record).blow(starts[spell % starts.size()], spell, longestSpell);
            qInfo("Seed %d: %d events. Not reached yet: %s", seed, record.events,
                  qPrintable(record.missed().join(", ")));
        }
        record.faults << StormWarnings::take();
        record.faults.removeDuplicates();
        QStringList tally;
        for (const auto& [what, times] : record.seen)
            tally << QString("%1 %2").arg(what).arg(times);
        qInfo("%d controls and shortcuts. Seen: %s", int(memory.tries.size()), qPrintable(tally.join(", ")));
        QVERIFY2(record.faults.isEmpty(), qPrintable(record.faults.join('\n')));
        QVERIFY2(record.missed().isEmpty(), qPrintable("Never reached: " + record.missed().join(", ")));
    }

private:
    static constexpr std::array urlSchemes{"file", "http", "https", "mailto"};

    QString m_workingFolder = QDir::currentPath();
    QTemporaryDir m_home;
    QTemporaryDir m_folder;
    std::map<const char*, QByteArray> m_environment;
};

MW_TEST_SUITE(StormTest)

} // namespace mw::test

#include "storm_test.moc"
