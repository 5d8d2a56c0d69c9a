#include "app/shell/launch.h"
#include "editor/files/import_dialog.h"
#include "editor/files/new_level_dialog.h"
#include "editor/page/features.h"
#include "editor/panels/panel.h"
#include "editor/platform/system.h"
#include "editor/ui/share_clipboard.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "tests/app/shell/window_rig.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QAbstractScrollArea>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

#include <algorithm>

namespace mw {

class SmallDisplayTest : public QObject {
    Q_OBJECT

    /// What 1920 × 1080 at 200% leaves inside a window, after a panel and a title bar.
    static constexpr QSize room{960, 460};

    static Level wordyLevel() {
        Level level = (*loadCourse(builtInCampaignPath))->campaign().levels.front();
        level.name = level.author = level.notes = QString("Many long words ").repeated(30).toStdString();
        return level;
    }

    static bool scrolls(const QWidget* widget) {
        return widget != nullptr &&
               (qobject_cast<const QAbstractScrollArea*>(widget) != nullptr || scrolls(widget->parentWidget()));
    }

    static int neededHeight(const QWidget& widget) {
        if (widget.minimumHeight() > 0)
            return widget.minimumHeight();
        if (qobject_cast<const QLabel*>(&widget) != nullptr && widget.hasHeightForWidth())
            return widget.heightForWidth(widget.width());
        return qobject_cast<const QAbstractButton*>(&widget) != nullptr ? widget.fontMetrics().height() : 0;
    }

    /// Whatever in `top` is squeezed, or sticks out of its parent. Empty if all is well.
    static QString misfitsIn(const QWidget* top) {
        QCoreApplication::processEvents();
        QStringList misfits;
        if (top->height() > room.height() || top->width() > room.width())
            misfits << QDebug::toString(top->size());
        for (const QWidget* part : top->findChildren<QWidget*>()) {
            if (!part->isVisible() || part->isWindow() || part->size().isEmpty() || scrolls(part->parentWidget()))
                continue;
            if (!part->parentWidget()->rect().contains(part->geometry()) || part->height() < neededHeight(*part))
                misfits << QDebug::toString(part) + QDebug::toString(part->geometry());
        }
        return misfits.join(' ');
    }

private slots:
    void initTestCase() { applyAppStyle(*qApp); }

    void everyScreenFits_data() {
        QTest::addColumn<QStringList>("buttons");
        for (const char* way : {"",
                                "together",
                                "versus",
                                "versus start",
                                "levels",
                                "levels versusLevel",
                                "scores",
                                "settings",
                                "settings keys",
                                "pasteHint",
                                "rush",
                                "daily",
                                "endless",
                                "play",
                                "play start",
                                "play start pause",
                                "play start pause watch",
                                "play start pause keep",
                                "play start pause keep endless",
                                "play start pause keep endless start pause keep continue",
                                "play start pause retry",
                                "play start pause restart",
                                "play start pause leave",
                                "play start pause leave saveName",
                                "play start lens"})
            QTest::addRow("title %s", way) << QString(way).split(' ', Qt::SkipEmptyParts);
    }

    void everyScreenFits() {
        QFETCH(const QStringList, buttons);
        Profile().addScore(endlessBoard(), {"ZED", 10, 1, 100, QDate::currentDate()});
        copyShareCode(wordyLevel());
        test::WindowRig rig;
        rig.window.resize(room);
        for (const QString& button : buttons) {
            if (button == "pause") {
                rig.run(readyTicks + ticksPerSecond);
                rig.key(Qt::Key_Escape);
            } else if (button == "lens") {
                rig.loop().run()->forfeit();
                rig.run(10 * 60 * ticksPerSecond);
            } else {
                rig.click({qPrintable(button)});
            }
        }
        QCOMPARE(misfitsIn(&rig.window), "");
    }

    void aLongWordInANameIsBrokenAndNotCutOff() {
        Level level = wordyLevel();
        level.name = level.author = level.notes = QString("Unbroken").repeated(12).toStdString();
        copyShareCode(level);
        test::WindowRig rig;
        rig.passesCards = false;
        rig.window.resize(800, 600);
        const auto cutLabels = [&] {
            QCoreApplication::processEvents();
            QStringList cut;
            for (const QLabel* label : rig.window.findChildren<QLabel*>())
                if (label->isVisible() && label->minimumSizeHint().width() > label->width())
                    cut << label->text();
            return cut.join(' ');
        };
        rig.click({"pasteHint"});
        QCOMPARE(cutLabels(), "");

        QVERIFY(QDir().mkpath(platform::levelFolder()));
        const QByteArray file =
            "name: " + QByteArray::fromStdString(level.name) + "\nmaze: |\n  ####\n  #P.#\n  ####\n";
        QVERIFY(!saveFile(platform::levelFolder() + "/long.yaml", file));
        rig.window.arcade().showTitle();
        rig.click({"levels"});
        rig.key(Qt::Key_End);
        const auto isLongName = [](const QLabel* label) { return label->text().startsWith("Unbroken"); };
        QTRY_VERIFY(std::ranges::any_of(rig.shown("levelPicker")->findChildren<QLabel*>(), isLongName));
        QCOMPARE(cutLabels(), "");

        rig.window.arcade().play(Run(RunSpec{{*Course::from({.levels = {level}})}}));
        QCOMPARE(cutLabels(), "");
    }

    void everyEditorTabFits() {
        test::WindowRig rig({Launch::Screen::Edit, builtInCampaignPath});
        rig.window.resize(room);
        const auto panels = rig.window.findChildren<Panel*>();
        QVERIFY(!panels.isEmpty());
        for (Panel* panel : panels) {
            panel->bringForward();
            QCOMPARE(misfitsIn(panel), "");
            QVERIFY2(rig.window.rect().contains(panel->geometry()), qPrintable(panel->objectName()));
        }
        QCOMPARE(rig.window.size(), room);
        const QSize needed = rig.window.currentWidget()->minimumSizeHint();
        QCOMPARE(needed.expandedTo(room), room);
    }

    void aNarrowEditorCutsNoWords() {
        test::WindowRig rig({Launch::Screen::Edit});
        rig.window.resize(800, room.height());
        const auto* palette = rig.shown<Panel>("palettePanel");
        QTRY_COMPARE(palette->windowTitle(), "");
        QCOMPARE(palette->toggleViewAction()->text(), "Palette");
        const auto* hint = rig.shown<QLabel>("mouseHint");
        QTRY_VERIFY(hint->sizeHint().width() <= hint->width());
        QVERIFY(hint->text().startsWith("Drag: paint Wall"));
        rig.window.resize(room);
        QTRY_COMPARE(palette->windowTitle(), "Palette");
    }

    void theRoundsGridShowsSeveralRows() {
        test::WindowRig rig({Launch::Screen::Edit});
        rig.window.resize(room);
        rig.window.findChild<QAction*>("show_tablePanel")->trigger();
        const auto* grid = rig.shown<QTableView>("levelTable");
        QTRY_VERIFY(grid->viewport()->height() >= 5 * grid->rowHeight(0));
    }

    void theManualFits() {
        test::WindowRig rig;
        rig.shown<QPushButton>("manualHint")->click();
        rig.shown("manual")->resize(room);
        QCOMPARE(misfitsIn(rig.shown("manual")), "");
    }

    void everyDialogFits() {
        NewLevelDialog newLevel(nullptr, NewMaze::FromSeed);
        const SymbolGrid grid = gridsIn("#####\n#P..#\n#####\n")->front();
        ImportDialog import(nullptr, {grid, grid}, "maze.txt");
        for (QDialog* dialog : std::initializer_list<QDialog*>{&newLevel, &import}) {
            dialog->show();
            QVERIFY(QTest::qWaitForWindowExposed(dialog));
            QTRY_COMPARE(misfitsIn(dialog), "");
        }
        test::EditorRig rig(LevelText::of(wordyLevel())->text());
        test::inNextDialog([](QDialog& resize) { QTRY_COMPARE(misfitsIn(&resize), ""); });
        showResizeDialog(rig.page.context());
    }
};

MW_TEST_SUITE(SmallDisplayTest)

} // namespace mw

#include "small_display_test.moc"
