#include "editor/ui/editor_settings.h"
#include "engine/level/generator/generator.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QLabel>

namespace mw {

class HintBarTest : public QObject {
    Q_OBJECT

    const QByteArray m_level = LevelText::of(starterLevel(21, 21))->text();

    static QWidget* part(const test::EditorRig& rig, const char* name) { return rig.page.findChild<QWidget*>(name); }

private slots:
    void init() { editorSettings().clear(); }

    void hintsLeaveTheMazeAndTheKeyboardFree() {
        test::EditorRig rig(m_level);
        QVERIFY(part(rig, "hintBar")->isVisible());
        QVERIFY(!part(rig, "hintBar")->geometry().intersects(rig.canvas->geometry()));
        QTest::mouseClick(part(rig, "nextHint"), Qt::LeftButton);
        QCOMPARE(rig.page.findChild<QLabel*>("hintCount")->text(), "2/5");
        QVERIFY(rig.canvas->hasFocus());
        rig.stroke({2, 1}, {3, 1});
        QCOMPARE(rig.tile({3, 1}), Tile::Wall);
    }

    void aHintThatIsFollowedGivesWay() {
        test::EditorRig rig(m_level);
        rig.stroke({2, 1}, {3, 1});
        QCOMPARE(rig.label("hintCount"), "2/5");
        rig.undoAll();
        rig.key(Qt::Key_M);
        QCOMPARE(rig.label("hintCount"), "2/5");
        rig.trigger("playtest");
        QCOMPARE(rig.label("hintCount"), "4/5");
    }

    void aNewLevelGoesByItsName() {
        test::EditorRig rig(m_level);
        rig.file.startNew(newLevelText({"Moat"}).text());
        QCOMPARE(rig.page.title(), "Moat");
        rig.trigger("show_levelPanel");
        rig.enter("levelName", "Keep");
        QCOMPARE(rig.page.title(), "Keep*");
        rig.answer(QMessageBox::RejectRole);
        QVERIFY(!rig.page.context().files.open(rig.path));
        QVERIFY(rig.message.contains("Keep"));
    }

    void theyStayDismissedUntilAskedFor() {
        {
            const test::EditorRig first(m_level);
            QTest::mouseClick(part(first, "dismissHints"), Qt::LeftButton);
            QVERIFY(!part(first, "hintBar")->isVisible());
        }
        const test::EditorRig second(m_level);
        second.trigger("resetLayout");
        QVERIFY(!part(second, "hintBar")->isVisible());
        second.trigger("showHints");
        QVERIFY(part(second, "hintBar")->isVisible());
    }

    void theLastOneEndsThem() {
        const test::EditorRig rig(m_level);
        for (int hint = 0; hint < 5; ++hint) {
            QVERIFY(part(rig, "hintBar")->isVisible());
            QTest::mouseClick(part(rig, "nextHint"), Qt::LeftButton);
        }
        QVERIFY(!part(rig, "hintBar")->isVisible());
    }
};

MW_TEST_SUITE(HintBarTest)

} // namespace mw

#include "hint_bar_test.moc"
