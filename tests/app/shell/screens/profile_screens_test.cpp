#include "app/shell/launch.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/screens/level_map.h"
#include "app/shell/screens/menus.h"
#include "editor/platform/system.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace mw::test {

class ProfileScreensTest : public QObject {
    Q_OBJECT

    /// Shows it at the smallest window size; false if it needs more room.
    static bool present(Screen& screen) {
        const QSize smallest(720, 560);
        screen.resize(smallest);
        screen.show();
        screen.activateWindow();
        screen.setFocus();
        return QTest::qWaitForWindowActive(&screen) && screen.size() == smallest;
    }

    static void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            QTest::keyClick(QApplication::focusWidget(), key);
    }

    static void click(const Screen& screen, const char* name) {
        QTest::mouseClick(screen.findChild<QPushButton*>(name), Qt::LeftButton);
    }

    static QString textOf(const Screen& screen, const char* name) { return screen.findChild<QLabel*>(name)->text(); }

    /// Opens Levels from the title, at the smallest window size. Null if it needs more room.
    Screen* openLevels() {
        m_page.emplace(Renderer::Software, *m_profile, nullptr);
        m_page->resize(720, 560);
        m_page->show();
        m_page->activateWindow();
        m_page->showTitle();
        if (!QTest::qWaitForWindowActive(&*m_page))
            return nullptr;
        m_page->findChild<QPushButton*>("levels")->click();
        auto* picker = m_page->findChild<Screen*>("levelPicker");
        QCoreApplication::processEvents();
        return picker->size() == m_page->size() ? picker : nullptr;
    }

    /// Ends the game that has just opened on its maze's card, and returns how it was set up.
    RunSpec leaveGame() {
        RunSpec spec = m_page->loop().run()->spec();
        press({Qt::Key_Escape});
        if (auto* leave = m_page->findChild<QPushButton*>("leave"))
            leave->click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return spec;
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Profile> m_profile;
    std::optional<ArcadePage> m_page;

private slots:
    void initTestCase() { applyAppStyle(*qApp); }

    void cleanup() { m_page.reset(); }

    void init() {
        m_folder.emplace();
        m_profile.emplace(m_folder->path(), m_folder->path());
    }

    void typingReplacesTheSuggestedName() {
        NameScreen screen(12340, "SOMEONE");
        const QSignalSpy entered(&screen, &NameScreen::entered);
        QVERIFY(present(screen));
        QTest::keyClicks(QApplication::focusWidget(), "ada lovelace");
        press({Qt::Key_Backspace, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(entered.size(), 1);
        QCOMPARE(entered[0][0].toString(), "ADA LOVEL");
    }

    void arrowsAndClicksSpinLetters() {
        NameScreen screen(10, {});
        const QSignalSpy entered(&screen, &NameScreen::entered);
        QVERIFY(present(screen));
        press({Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down});
        QTest::mouseClick(screen.findChild<QWidget*>("nameWheels"), Qt::LeftButton, {}, {20, 5});
        click(screen, "saveName");
        QCOMPARE(entered.value(0).value(0).toString(), "CA!");
    }

    void escapeKeepsTheScoreEvenWithNoName() {
        NameScreen screen(10, {});
        const QSignalSpy entered(&screen, &NameScreen::entered);
        QVERIFY(present(screen));
        press({Qt::Key_Escape});
        QCOMPARE(entered.size(), 1);
        QCOMPARE(entered.at(0).at(0).toString(), "");
    }

    void scoresTurnThroughTheBoards() {
        for (int place = 0; place < scoreBoardPlaces; ++place)
            m_profile->addScore({"a", "Full"},
                                {"WWWWWWWWWW", 990000 - place, 12, place == 1 ? 70 : 100, {2024, 11, 28}});
        m_profile->addScore({"b", "Other"}, {"<b>x", 5, 1, 100, {2024, 1, 1}});
        QStringList done;
        const ScreenButton again{"again", "Play again", [&] { done << "again"; }};
        const std::unique_ptr<Screen> owner(
            scoresScreen(*m_profile, [](const QString&) {}, {"a", "Full"}, 2, {}, {again}));
        Screen& screen = *owner;
        screen.setBack([&] { done << "back"; });
        QVERIFY(present(screen));
        const auto* table = screen.findChild<QTreeWidget*>();
        QVERIFY(table->viewport()->rect().contains(table->visualItemRect(table->topLevelItem(9))));
        QCOMPARE(table->topLevelItem(1)->text(4), "70%");
        QVERIFY(table->topLevelItem(2)->foreground(1) != table->topLevelItem(3)->foreground(1));
        press({Qt::Key_Left, Qt::Key_Down});
        QCOMPARE(textOf(screen, "boardTitle"), "Other");
        QCOMPARE(table->topLevelItemCount(), 1);
        press({Qt::Key_Up});
        QCOMPARE(textOf(screen, "boardTitle"), "Full");
        press({Qt::Key_Right, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape});
        QCOMPARE(done, QStringList({"again", "back", "back"}));
    }

    void awkwardNamesAreShownAsTyped() {
        for (const char* name : {"true", "007", "null", "#1", "<b>x</b>", "迷路"}) {
            Level level = starterLevel(9, 9);
            level.name = level.notes = name;
            QDir folder(platform::levelFolder());
            QVERIFY(folder.mkpath(".") && !saveFile(folder.filePath("own.yaml"), writeLevel(level)));
            Screen* picker = openLevels();
            QVERIFY(picker);
            press({Qt::Key_End});
            int shown = 0;
            for (const QLabel* label : picker->findChildren<QLabel*>())
                shown += label->text().contains(name) && label->textFormat() == Qt::PlainText ? 1 : 0;
            QVERIFY(folder.removeRecursively());
            QVERIFY2(shown >= 2, name);
        }
    }

    void thePickerOffersTheNextMaze() {
        const auto course = *loadCourse(builtInCampaignPath);
        m_profile->improve(course->campaign(), 1, {{true}}, {});
        m_profile->noteLevelBest(course->campaign().levels[0], 420);
        Screen* picker = openLevels();
        QVERIFY(picker);
        press({Qt::Key_Return});
        QCOMPARE(leaveGame().game.round.value(), 2);
        press({Qt::Key_Right, Qt::Key_Tab, Qt::Key_Return});
        QCOMPARE(leaveGame().game.round.value(), 3);
        press({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Return});
        QCOMPARE(leaveGame().game.round.value(), 1);
        const Standing& standing = picker->findChild<LevelMap*>()->chosenStanding();
        QVERIFY(standing.record == MazeRecord{{.cleared = true}});
        QCOMPARE(standing.best, 420);
        press({Qt::Key_End, Qt::Key_Down, Qt::Key_Return});
        QVERIFY(m_page->findChild<Screen*>("titleScreen")->isVisible());
    }

    void aGamepadChoosesTheDifficultyAndTheRival() {
        Screen* picker = openLevels();
        QVERIFY(picker);
        auto& pad = dynamic_cast<PadListener&>(*picker);
        QVERIFY(pad.takePress({}, PadButton::X));
        press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Left});
        QCOMPARE(m_profile->settings().difficulty, Difficulty::Relaxed);
        QCOMPARE(m_profile->settings().rival, Rival::Author);
        QVERIFY(pad.takePress({}, PadButton::X));
        QVERIFY(picker->findChild<LevelMap*>()->hasFocus());
    }

    void onlyFilesInSightAreReadAndACampaignOpensIntoItsMazes() {
        QDir folder(platform::levelFolder());
        QVERIFY(folder.mkpath("."));
        const Level level = starterLevel(9, 9);
        for (int number = 0; number < 40; ++number)
            QVERIFY(!saveFile(folder.filePath(QString("%1.yaml").arg(number)), writeLevel(level)));
        QVERIFY(!saveFile(folder.filePath("tour.yaml"), writeCampaign({"Tour", {level, level, level}})));
        Screen* picker = openLevels();
        QVERIFY(picker);
        auto& map = *picker->findChild<LevelMap*>();
        const int all = map.count();
        press({Qt::Key_End});
        QTRY_VERIFY(map.choiceAt(all - 2).isRead);
        QVERIFY(!map.choiceAt(all - 20).isRead);
        press({Qt::Key_Return, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(map.count(), 3);
        const RunSpec played = leaveGame();
        QVERIFY(played.campaign().name == "Tour");
        QCOMPARE(played.game.round.value(), 2);
        press({Qt::Key_Escape});
        QCOMPARE(map.chosenIndex(), all - 1);
        QVERIFY(folder.removeRecursively());
    }

    void aLateMazeIsInViewAndPlaysOnADoubleClick() {
        const auto course = *loadCourse(builtInCampaignPath);
        const int last = static_cast<int>(course->campaign().levels.size());
        m_profile->improve(course->campaign(), Round(last - 1), {{true, true, true}}, {});
        Screen* picker = openLevels();
        QVERIFY(picker);
        const auto* list = picker->findChild<LevelMap*>();
        QVERIFY(list->viewport()->rect().contains(list->boxOf(list->chosenIndex())));
        const QPoint before = list->boxOf(list->chosenIndex() - 1).center();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, before);
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, before);
        QCOMPARE(leaveGame().game.round.value(), last - 1);
    }

    void thePickerFollowsTheLevelFolder() {
        Screen* picker = openLevels();
        QVERIFY(picker);
        const QSignalSpy edited(&*m_page, &ArcadePage::editorRequested);
        const int lines = picker->findChild<LevelMap*>()->count();
        QDir folder(platform::levelFolder());
        QVERIFY(!saveFile(folder.filePath("a.yaml"), "format: 1\nmaze: |\n  #####\n  #P..#\n  #####\n"));
        QVERIFY(!saveFile(folder.filePath("b.yaml"), "format: 1\nmaze: |\n  #####\n  #P#.#\n  #####\n"));
        QVERIFY(!saveFile(folder.filePath("c.yaml"), "maze: [\n"));
        QTRY_COMPARE(picker->findChild<LevelMap*>()->count(), lines + 3);
        press({Qt::Key_End, Qt::Key_Return});
        QVERIFY(textOf(*picker, "introduction").startsWith("c.yaml, line"));
        press({Qt::Key_Left, Qt::Key_Return, Qt::Key_Left});
        click(*picker, "playLevel");
        QCOMPARE(edited.size(), 1);
        QCOMPARE(edited[0][0].toString(), folder.filePath("b.yaml"));
        QVERIFY(leaveGame().campaign().levels == loadFile(folder.filePath("a.yaml"))->campaign().levels);
        QVERIFY(folder.removeRecursively());
        QTRY_COMPARE(picker->findChild<LevelMap*>()->count(), lines);
    }
};

MW_TEST_SUITE(ProfileScreensTest)

} // namespace mw::test

#include "app/play/game_loop.h"
#include "app/play/input/menu_keys.h"
#include "app/shell/arcade_page.h"
#include "profile_screens_test.moc"
