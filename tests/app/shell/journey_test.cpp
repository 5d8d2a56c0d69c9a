#include "editor/page/editor_page.h"
#include "engine/formats/files.h"
#include "engine/level/validate.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QListView>
#include <QOpenGLWidget>
#include <QProcess>
#include <QScreen>
#include <QTableView>
#include <QTemporaryDir>

namespace mw {

class JourneyTest : public QObject {
    Q_OBJECT

    const QByteArray m_ring = R"(# Kept through it all
maze: |
  ###########
  #.........#
  #.###-###.#
  #.##HHH##.#
  #.#######.#
  #....P....#
  ###########
)";
    QTemporaryDir m_folder;

    /// How much of the window, as the screen shows it, is neither black nor the dark background.
    static int litPixels(QWidget& window) {
        // Wayland lets no program read the screen.
        const QImage shot =
            (test::WindowRig::isWayland() ? window.grab() : window.screen()->grabWindow(window.winId())).toImage();
        int lit = 0;
        for (int y = 0; y < shot.height(); y += 2)
            for (int x = shot.width() / 3; x < shot.width() * 2 / 3; x += 2)
                lit += shot.pixelColor(x, y).value() > 120 ? 1 : 0;
        return lit;
    }

private slots:
    void paintBreakMendTunePlayUndoSaveReopen_data() {
        QTest::addColumn<bool>("openGl");
        QTest::newRow("software") << false;
        QTest::newRow("opengl") << true;
    }

    void paintBreakMendTunePlayUndoSaveReopen() {
        QFETCH(bool, openGl);
        const QString path = m_folder.filePath("ring.yaml");
        QVERIFY(!saveFile(path, m_ring));
        test::WindowRig rig({Launch::Screen::Edit, path}, openGl ? Renderer::OpenGl : Renderer::Software);
        QVERIFY(rig.isReady);
        QCOMPARE(rig.window.findChild<QOpenGLWidget*>() != nullptr, openGl);
        EditorPage& editor = rig.window.editor();
        const auto click = [&](Cell cell, Qt::MouseButton button) {
            QTest::mouseClick(rig.shown("canvas"), button, {},
                              editor.context().canvas.viewport().centerOf(cell).toPoint());
        };

        click({2, 1}, Qt::LeftButton);
        click({1, 3}, Qt::LeftButton);
        QVERIFY(hasErrors(editor.context().document.problems()));
        QVERIFY(rig.shown<QListView>("problemList")->model()->index(0, 0).data().toString().contains("reach"));
        click({2, 1}, Qt::RightButton);
        QVERIFY(!hasErrors(editor.context().document.problems()));
        const QByteArray painted = editor.context().document.text();

        auto* table = rig.shown<QTableView>("levelTable");
        table->setFocus();
        table->setCurrentIndex(table->model()->index(static_cast<int>(Column::GhostSpeed), 0));
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_0, Qt::Key_Return, Qt::Key_F5}) {
            rig.key(key);
            QCoreApplication::processEvents();
        }
        QVERIFY(rig.shown("gameView"));
        QCOMPARE(valuesInRound(rig.loop().run()->stage().board->level(), Column::GhostSpeed, 1), Values{20});
        QTRY_VERIFY(litPixels(rig.window) > 500);
        QTRY_COMPARE(rig.state().phase, Phase::Play);
        rig.key(Qt::Key_D);
        QTRY_COMPARE(rig.state().player().facing, Direction::Right);
        QTRY_VERIFY(rig.state().score > 0);

        rig.key(Qt::Key_Escape);
        QVERIFY(rig.shown("canvas"));
        QVERIFY(editor.findChild<QAction*>("trail")->isEnabled());
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(*readFile(path), painted);
        QVERIFY(painted.startsWith("# Kept through it all"));
        QVERIFY(editor.context().files.open(path));
        QCOMPARE(editor.context().document.level().maze[Cell({1, 3})], Tile::Wall);
    }

    void losingFocusPausesAndNoKeySticks() {
        test::WindowRig rig({Launch::Screen::Play});
        QVERIFY(rig.isReady);
        QTest::keyPress(rig.shown("gameView"), Qt::Key_Right);
        QWidget other;
        other.show();
        QVERIFY(test::WindowRig::activate(other));
        QTRY_VERIFY(rig.shown("pauseScreen"));
        QVERIFY(!rig.loop().isRunning());
        QCOMPARE(rig.loop().latch().take(Phase::Play), Direction::None);
    }

    void aLevelWithAnErrorIsNotPlayed() {
        const QString path = m_folder.filePath("broken.yaml");
        QVERIFY(!saveFile(path, "maze: |\n  ######\n  #P.#.#\n  ######\n"));
        test::WindowRig rig({Launch::Screen::Play, path});
        QVERIFY(rig.shown("errorScreen"));
        QCOMPARE(rig.loop().run()->kind(), RunKind::Attract);
    }

    /// A desktop adds -session when it restores the program. With no OpenGL to be had, the start ends by itself.
    void qtsOwnOptionsReachQt() {
        for (const QString command : {"", "play ", "edit "}) {
            QProcess program;
            program.start(MAZEWRIGHT_PROGRAM,
                          (command + "-session 1a_2b -reverse -platform offscreen --renderer opengl").split(' '));
            QVERIFY(program.waitForFinished());
            QVERIFY(program.readAllStandardError().contains("OpenGL is not available"));
        }
    }

    void forcingOpenGlWhereThereIsNoneGivesAMessage() {
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_XCB_GL_INTEGRATION", "none");
        environment.insert("QT_WAYLAND_CLIENT_BUFFER_INTEGRATION", "none");
        program.setProcessEnvironment(environment);
        program.start(MAZEWRIGHT_PROGRAM, {"--renderer", "opengl"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains("--renderer software"));
    }
};

MW_TEST_SUITE(JourneyTest)

} // namespace mw

#include "journey_test.moc"
