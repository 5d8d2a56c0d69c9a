#include "editor/page/editor_page.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/played_timeline.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTimer>
#include <QTreeWidget>

namespace mw {

class ReplayViewerTest : public QObject {
    Q_OBJECT

    static GameSetup builtIn() { return {*loadCourse(builtInCampaignPath)}; }
    static bool isWatching(test::WindowRig& rig) {
        return rig.shown("timeBar") != nullptr && rig.loop().run()->kind() == RunKind::Replay;
    }
    static void loseWithPoints(test::WindowRig& rig) {
        rig.run(200);
        rig.key(Qt::Key_Left);
        rig.run(36000);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("game.mwreplay");
    Timeline m_game = test::playedTimeline(builtIn(), 600);

private slots:
    void init() { QVERIFY(!saveReplay(m_path, m_game)); }

    void opensFromTheCommandLine() {
        for (const auto screen : {Launch::Screen::Title, Launch::Screen::Play}) {
            Launch launch;
            launch.screen = screen;
            launch.file = m_path;
            test::WindowRig rig(launch);
            QVERIFY(isWatching(rig) && !rig.shown("timeWarning"));
            rig.run(1000);
            QVERIFY(rig.state() == m_game.game().state());
            rig.key(Qt::Key_Escape);
            QVERIFY(rig.shown("endless"));
        }
    }

    void keysSkipThroughIt() {
        Launch launch;
        launch.file = m_path;
        test::WindowRig rig(launch);
        const Ticks end = m_game.length();
        const auto after = [&](Qt::Key key) {
            rig.key(key);
            return rig.loop().run()->timeline().now();
        };
        QCOMPARE(after(Qt::Key_Left), 0);
        QCOMPARE(after(Qt::Key_Right), 300);
        QVERIFY(rig.loop().isRunning());
        QCOMPARE(after(Qt::Key_End), end);
        QVERIFY(!rig.loop().isRunning());
        QCOMPARE(after(Qt::Key_Right), end);
        QCOMPARE(after(Qt::Key_Left), end - 300);
        QCOMPARE(after(Qt::Key_Home), 0);
    }

    void opensWhenDropped() {
        test::WindowRig rig;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&rig.window, &enter);
        QApplication::sendEvent(&rig.window, &drop);
        QTRY_VERIFY(isWatching(rig));
        QVERIFY(!rig.window.arcade().hasGame());
    }

    void leadsBackToTheEditorThatOpenedIt() {
        test::WindowRig rig;
        rig.shown<QPushButton>("editor")->click();
        rig.window.editor().context().files.open(m_path);
        QVERIFY(isWatching(rig));
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.window.editor().isVisible());

        QVERIFY(QFile::resize(m_path, 40));
        rig.window.editor().context().files.open(m_path);
        QVERIFY(rig.shown("errorScreen"));
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.window.editor().isVisible());
    }

    void namesTheTimeOfADivergence() {
        Replay replay = recordOf(m_game);
        ++replay.hashes[3];
        QVERIFY(!saveFile(m_path, *writeReplay(replay)));
        Launch launch;
        launch.file = m_path;
        test::WindowRig rig(launch);
        QVERIFY(isWatching(rig));
        QVERIFY(rig.shown<QLabel>("timeWarning")->text().contains("0:03"));
    }

    void savesFromThePauseCard() {
        test::WindowRig rig;
        rig.window.arcade().play({builtIn()});
        rig.run(300);
        rig.key(Qt::Key_P);
        QTimer::singleShot(0, this, [this] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath("saved"));
            dialog->accept();
        });
        rig.shown<QPushButton>("saveReplay")->click();
        const auto saved = loadReplay(m_folder.filePath("saved.mwreplay"));
        QVERIFY(saved);
        QCOMPARE(saved->lastHash, hashOf(rig.loop().run()->timeline().game()));
        rig.shown<QPushButton>("back")->click();
        QVERIFY(rig.shown("pauseScreen"));
    }

    void aHighScoreIsWatchedByKeyboardAndMouse() {
        test::WindowRig rig;
        rig.window.arcade().play({builtIn()});
        loseWithPoints(rig);
        const GameState last = rig.state();
        rig.click({"leave"});
        rig.key(Qt::Key_Return);
        QVERIFY(rig.shown("scoresScreen"));
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_Return);
        QVERIFY(isWatching(rig));
        rig.run(40000);
        QVERIFY(rig.state() == last);
        rig.key(Qt::Key_Escape);
        const auto* table = rig.shown<QTreeWidget>("scoreTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->topLevelItem(0)).center());
        QVERIFY(isWatching(rig));
    }

    void aReplayGoesWithItsScore() {
        Profile profile(m_folder.path(), m_folder.path());
        const ScoreBoard board{"a", "A"};
        profile.addScore(board, {"Low", 1, 1, 100, {}}, &m_game);
        const QString lowest = profile.replayOf(profile.scores("a").front());
        for (int place = 0; place < scoreBoardPlaces; ++place) {
            QVERIFY(loadReplay(lowest));
            profile.addScore(board, {"High", 50, 1, 100, {}}, &m_game);
        }
        QVERIFY(!QFile::exists(lowest));
        QCOMPARE(QDir(m_folder.filePath("replays")).entryList(QDir::Files).size(), scoreBoardPlaces);
    }

    void aGamePlayedWithTheLensSetsNoScore() {
        test::WindowRig rig;
        rig.window.arcade().play({builtIn()});
        const auto picture = [&rig] { return rig.shown("gameView")->grab().toImage(); };
        rig.loop().run()->forfeit();
        rig.loop().redraw();
        const QImage unranked = picture();
        rig.window.arcade().play({builtIn()});
        rig.loop().pause();
        const QImage plain = picture();
        QVERIFY(plain != unranked);
        rig.key(Qt::Key_L);
        rig.shown<QPushButton>("showLens")->click();
        const QImage lens = picture();
        rig.key(Qt::Key_L, Qt::ShiftModifier);
        QVERIFY(lens != plain && picture() != lens && picture() != plain);
        rig.key(Qt::Key_L);
        QCOMPARE(picture(), unranked);
        rig.loop().resume();
        loseWithPoints(rig);
        QVERIFY(rig.state().score > 0 && rig.shown("gameOverScreen"));
        rig.key(Qt::Key_R);
        QVERIFY(rig.loop().run()->counts());
    }
};

MW_TEST_SUITE(ReplayViewerTest)

} // namespace mw

#include "replay_viewer_test.moc"
