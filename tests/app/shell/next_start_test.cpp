#include "app/shell/screens/level_map.h"
#include "editor/document/document.h"
#include "editor/page/editor_page.h"
#include "editor/panels/panel.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QDirIterator>
#include <QLabel>
#include <QPushButton>
#include <QStandardPaths>
#include <QStatusBar>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <QWindow>

namespace mw {

/// Each rig is one run of the program, and all in a test share a home.
class NextStartTest : public QObject {
    Q_OBJECT

    /// Lets the window be laid out and painted.
    static void settle(test::WindowRig& rig) {
        QCoreApplication::processEvents();
        rig.window.repaint();
    }

    static QStringList layoutOf(test::WindowRig& rig) {
        settle(rig);
        QStringList lines{QDebug::toString(rig.window.size())};
        for (const Panel* panel : rig.window.findChildren<Panel*>())
            if (panel->isShowing())
                lines << panel->objectName() + ' ' + QDebug::toString(panel->geometry());
        lines.sort();
        return lines;
    }

    static Panel* tab(test::WindowRig& rig, const char* name) { return rig.window.findChild<Panel*>(name); }

    static QStringList scoreRows(test::WindowRig& rig) {
        QStringList rows;
        for (QTreeWidgetItemIterator row(rig.shown<QTreeWidget>("scoreTable")); *row != nullptr; ++row)
            rows << (*row)->text(1) + ' ' + (*row)->text(2) + ' ' + (*row)->text(6);
        return rows;
    }

    static QString option(test::WindowRig& rig, const char* name) { return rig.shown(name)->accessibleName(); }

    static void copyFolder(const QDir& from, QStandardPaths::StandardLocation place) {
        const QDir to(QStandardPaths::writableLocation(place));
        for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo copy(to.filePath(from.relativeFilePath(files.next())));
            QVERIFY(to.mkpath(copy.path()) && QFile::copy(files.filePath(), copy.filePath()));
        }
    }

    /// Each home was written by that release itself.
    static void copyHomeOfRelease(int release) {
        const QString home = MAZEWRIGHT_SOURCE_DIR "/tests/app/shell/release" + QString::number(release) + "_home";
        copyFolder(home + "/config", QStandardPaths::AppConfigLocation);
        copyFolder(home + "/data", QStandardPaths::AppDataLocation);
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void theEditorReopensTheLastProject() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("tour.yaml");
        QVERIFY(!saveFile(path, campaignOf(newLevelText({}), "Tour")->text()));
        QVERIFY(test::WindowRig({Launch::Screen::Edit, path}).window.close());
        {
            test::WindowRig rig;
            rig.click({"editor"});
            QCOMPARE(rig.window.editor().title(), "tour.yaml");
            QVERIFY(rig.shown("campaignOverview"));
        }
        QVERIFY(!saveFile(path, "name: ["));
        {
            test::WindowRig broken({Launch::Screen::Edit});
            QCOMPARE(broken.window.editor().context().document.text(), "name: [");
            QVERIFY(tab(broken, "sourcePanel")->isShowing());
        }
        QVERIFY(QFile::remove(path));
        test::WindowRig gone({Launch::Screen::Edit});
        QVERIFY(gone.window.editor().context().file.path().isEmpty());
        QVERIFY(gone.window.editor().statusBar()->currentMessage().contains("tour.yaml"));
    }

    void theEditorLooksAsItWasLeft_data() {
        QTest::addColumn<bool>("isRearranged");
        QTest::newRow("untouched") << false;
        QTest::newRow("rearranged") << true;
    }

    void theEditorLooksAsItWasLeft() {
        QFETCH(const bool, isRearranged);
        QStringList left;
        {
            test::WindowRig rig({Launch::Screen::Edit});
            settle(rig);
            if (isRearranged) {
                rig.window.resize(1100, 640);
                tab(rig, "ghostsPanel")->bringForward();
                settle(rig);
                rig.window.editor().resizeDocks({tab(rig, "ghostsPanel")}, {520}, Qt::Horizontal);
                QTRY_COMPARE(tab(rig, "ghostsPanel")->width(), 520);
            }
            left = layoutOf(rig);
            QVERIFY(rig.window.close());
        }
        {
            test::WindowRig rig({Launch::Screen::Edit});
            QCOMPARE(layoutOf(rig), left);
            QVERIFY(rig.window.close());
        }
        {
            test::WindowRig neverShown;
            neverShown.window.editor();
            QVERIFY(neverShown.window.close());
        }
        {
            test::WindowRig rig;
            rig.shown<QPushButton>("editor")->click();
            QCOMPARE(layoutOf(rig), left);
            QVERIFY(rig.window.close());
        }
        // As a maximized window does, this one gets its size late. The tab is chosen before that.
        MainWindow window(Renderer::Software);
        const QSize size = window.size();
        window.resize(window.minimumSize());
        window.show();
        window.open({Launch::Screen::Edit});
        const auto panels = window.findChildren<Panel*>();
        Panel* rules = *std::ranges::find(panels, "Rules", &Panel::windowTitle);
        rules->bringForward();
        window.resize(size);
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QVERIFY(rules->isShowing());
        QVERIFY(left.join(' ').contains(QDebug::toString(rules->geometry())));
    }

    void analysisStaysApartUntilTheLayoutIsReset() {
        copyHomeOfRelease(1);
        const auto action = [](test::WindowRig& rig, const char* name) { return rig.window.findChild<QAction*>(name); };
        QStringList left;
        {
            test::WindowRig rig({Launch::Screen::Edit});
            settle(rig);
            QVERIFY(!action(rig, "standApart")->isChecked());
            action(rig, "standApart")->trigger();
            left = layoutOf(rig);
            QVERIFY(tab(rig, "ghostsPanel")->isShowing() && tab(rig, "analysisPanel")->isShowing());
            QVERIFY(rig.window.close());
        }
        test::WindowRig rig({Launch::Screen::Edit});
        QCOMPARE(layoutOf(rig), left);
        QVERIFY(action(rig, "standApart")->isChecked());
        action(rig, "resetLayout")->trigger();
        QVERIFY(!action(rig, "standApart")->isChecked());
        QVERIFY(tab(rig, "levelPanel")->isShowing() && !tab(rig, "analysisPanel")->isShowing());
    }

    void levelIsTheFirstTabInOlderLayoutsToo() {
        const auto tabBar = [](test::WindowRig& rig) {
            settle(rig);
            const auto bars = rig.window.editor().findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
            return *std::ranges::find_if(bars, &QTabBar::isVisible);
        };
        for (const int release : {1, 2}) {
            test::removeUserFiles();
            copyHomeOfRelease(release);
            {
                test::WindowRig rig({Launch::Screen::Edit});
                QCOMPARE(tabBar(rig)->accessibleTabName(0), "Level");
                QCOMPARE(tabBar(rig)->accessibleTabName(1), "Rounds");
                tabBar(rig)->moveTab(1, 0);
                QVERIFY(rig.window.close());
            }
            // An order that the user chose stays.
            test::WindowRig rig({Launch::Screen::Edit});
            QCOMPARE(tabBar(rig)->accessibleTabName(0), "Rounds");
        }
    }

    void problemsMayAppearWhileTheirPanelIsDragged() {
        test::WindowRig rig({Launch::Screen::Edit, ":/levels/viaduct.yaml"});
        const auto* problems = rig.window.findChild<Panel*>("problemsPanel");
        QWindow* window = rig.window.windowHandle();
        const QPoint title = problems->mapTo(&rig.window, QPoint(20, 8));
        QTest::mousePress(window, Qt::LeftButton, {}, title);
        for (const int x : {title.x() - 60, rig.window.width() / 2})
            QTest::mouseMove(window, {x, rig.window.height() / 2});
        QVERIFY(problems->isFloating() && !problems->widget()->isEnabled());
        QTest::failOnWarning(QRegularExpression("resizeDocks"));
        rig.window.editor().context().document.replace("maze: |\n  #P#.\n");
        QTRY_VERIFY(problems->widget()->isEnabled());
        QTest::mouseRelease(window, Qt::LeftButton);
    }

    void aPanelInMidDragIsPutBack() {
        const auto dragPaletteAcross = [](test::WindowRig& rig) {
            const auto* palette = rig.window.findChild<Panel*>("palettePanel");
            QWindow* window = rig.window.windowHandle();
            const QPoint title = palette->mapTo(&rig.window, QPoint(20, 8));
            QTest::mousePress(window, Qt::LeftButton, {}, title);
            for (const int x : {title.x(), rig.window.width() - 60, rig.window.width() - 40})
                QTest::mouseMove(window, {x, rig.window.height() / 3});
            return palette->isFloating();
        };
        QStringList usual;
        for (const QString ending : {"standApart", "resetLayout", "close", "destroy"}) {
            test::WindowRig rig({Launch::Screen::Edit});
            if (usual.isEmpty())
                usual = layoutOf(rig);
            QCOMPARE(layoutOf(rig), usual);
            QVERIFY(dragPaletteAcross(rig));
            if (ending == "destroy")
                break;
            if (ending == "close")
                QVERIFY(rig.window.close());
            else
                rig.window.findChild<QAction*>(ending)->trigger();
            QTest::mouseRelease(rig.window.windowHandle(), Qt::LeftButton);
            QVERIFY(!rig.window.findChild<Panel*>("palettePanel")->isFloating());
        }
        test::WindowRig rig({Launch::Screen::Edit});
        QTest::mouseRelease(rig.window.windowHandle(), Qt::LeftButton);
        QCOMPARE(layoutOf(rig), usual);
    }

    void settingsAndScoresAreShownAgain() {
        QStringList rows;
        QString theme;
        {
            test::WindowRig rig;
            rig.shown<QPushButton>("settings")->click();
            const QString usual = option(rig, "theme");
            rig.shown<QAbstractButton>("theme")->click();
            theme = option(rig, "theme");
            QVERIFY(theme != usual);
            rig.key(Qt::Key_Escape);
            rig.shown<QPushButton>("play")->click();
            rig.shown<QPushButton>("start")->click();
            rig.run(10 * 60 * ticksPerSecond);
            rig.click({"leave", "saveName"});
            rows = scoreRows(rig);
            QCOMPARE(rows.size(), 1);
            QVERIFY(rig.window.close());
        }
        test::WindowRig rig;
        rig.shown<QPushButton>("scores")->click();
        QCOMPARE(scoreRows(rig), rows);
        rig.key(Qt::Key_Escape);
        rig.shown<QPushButton>("settings")->click();
        QCOMPARE(option(rig, "theme"), theme);
    }

    void release1sScoresReplaysProgressAndSettingsAreThere() {
        copyHomeOfRelease(1);
        test::WindowRig rig;
        rig.shown<QPushButton>("settings")->click();
        QCOMPARE(option(rig, "theme"), "Theme: Color-blind safe");
        QCOMPARE(option(rig, "mute"), "Mute: On");
        rig.key(Qt::Key_Escape);

        rig.shown<QPushButton>("levels")->click();
        rig.key(Qt::Key_End);
        const auto* map = rig.shown<LevelMap>("levelMap");
        QCOMPARE(map->accessibleDescription(), "Short Hall: Cleared");
        QCOMPARE(map->chosenStanding().best, 30);
        rig.key(Qt::Key_Escape);

        rig.shown<QPushButton>("scores")->click();
        rig.key(Qt::Key_Down);
        QCOMPARE(scoreRows(rig), QStringList{"ONE 30 Watch"});
        rig.shown("scoreTable")->setFocus();
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.loop().run()->kind(), RunKind::Replay);
        rig.run(60 * ticksPerSecond);
        QVERIFY(rig.loop().run()->isOver());
        QCOMPARE(rig.state().score, 30);
    }

    void release2sScoresMedalsAndKeptRunAreThere() {
        copyHomeOfRelease(2);
        test::WindowRig rig;
        QCOMPARE(rig.shown<QLabel>("keptRun")->text(), "Mazewright · round 1 · 120");
        QVERIFY(rig.window.arcade().profile().settings().muted);

        rig.click({"levels"});
        rig.key(Qt::Key_End);
        const auto* map = rig.shown<LevelMap>("levelMap");
        QCOMPARE(map->chosenStanding().medalCount(), "4 of 4 medals");
        rig.key(Qt::Key_Return);
        QVERIFY(map->chosenStanding().record == MazeRecord({{true, true, false}, Mark{29}}));
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_Escape);

        rig.click({"scores"});
        rig.key(Qt::Key_Down);
        QCOMPARE(scoreRows(rig), QStringList{"TWO 100 Watch"});
        rig.shown("scoreTable")->setFocus();
        rig.key(Qt::Key_Return);
        rig.run(60 * ticksPerSecond);
        QCOMPARE(rig.state().score, 100);

        rig.window.arcade().showTitle();
        rig.click({"continue"});
        QCOMPARE(rig.state().score, 120);
        const Ticks keptAt = rig.state().tick;
        rig.run(3 * ticksPerSecond);
        QVERIFY(rig.state().tick > keptAt);
    }

    void settingsFollowsWhatChangesWhileItIsOpen() {
        test::WindowRig rig;
        Profile& profile = rig.window.arcade().profile();
        profile.setSetting(&Settings::fullScreen, true);
        rig.click({"settings"});
        QTest::keyClick(&rig.window, Qt::Key_F11);
        profile.setSetting(&Settings::muted, true);
        QCOMPARE(option(rig, "fullScreen"), "Full screen: Off");
        QCOMPARE(option(rig, "mute"), "Mute: On");
        rig.click({"theme"});
        QVERIFY(!rig.window.isFullScreen());
        QCOMPARE(Profile().settings(), (Settings{.muted = true, .theme = "colorblind"}));
    }

    void aLayoutThatRelease1SqueezedIsReadable() {
        copyHomeOfRelease(1);
        test::WindowRig rig({Launch::Screen::Edit});
        settle(rig);
        const Panel* chosen = tab(rig, "ghostsPanel");
        QVERIFY(chosen->isShowing());
        QCOMPARE(chosen->width(), tab(rig, "tablePanel")->sizeHint().width());
    }
};

MW_TEST_SUITE(NextStartTest)

} // namespace mw

#include "next_start_test.moc"
