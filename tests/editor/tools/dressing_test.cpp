#include "engine/level/format.h"
#include "engine/render/backdrop.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QPainter>

#include <memory>

namespace mw {

class DressingTest : public QObject {
    Q_OBJECT

    const QByteArray m_dressed = QByteArray("format: 3\n") + test::ladderLevel +
                                 "props:\n  - {at: [3, 2], kind: coral}\nsigns:\n  - {at: [4, 3], text: Hi}\n";
    std::unique_ptr<test::EditorRig> m_rig;

    void open(const QByteArray& text) {
        m_rig = std::make_unique<test::EditorRig>(text);
        QVERIFY(m_rig->isReady);
    }
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) { m_rig->stroke(cell, cell, button); }
    int steps() const { return m_rig->document.history().count(); }

    static QString listed(const std::vector<Ornament>& ornaments) {
        QStringList parts;
        for (const Ornament& each : ornaments)
            parts << QString("%1,%2 %3").arg(each.at.x).arg(each.at.y).arg(QString::fromStdString(each.what));
        return parts.join("; ");
    }
    QString props() const { return listed(m_rig->level().props); }
    QString signs() const { return listed(m_rig->level().signs); }

private slots:
    void cleanup() { m_rig.reset(); }

    void aSceneryIsChosenFromPictures() {
        open(test::ladderLevel);
        m_rig->key(Qt::Key_1, Qt::ControlModifier);
        auto& ice = m_rig->part<QAbstractButton>("scenery_ice");
        ice.click();
        QVERIFY(ice.isChecked() && m_rig->document.text().contains("scenery: ice"));
        m_rig->part<QAbstractButton>("scenery_neon").click();
        QVERIFY(!ice.isChecked() && formatNeededBy(m_rig->level()) == 1);
        QCOMPARE(steps(), 2);
    }

    void theCanvasShowsTheBackdrop() {
        open(QByteArray("format: 3\nscenery: reef\n") + test::ladderLevel);
        QImage backdrop(m_rig->canvas->size(), QImage::Format_RGB32);
        QPainter painter(&backdrop);
        Backdrop().paint(painter, defaultTheme().withScenery("reef"), backdrop.rect());
        QCOMPARE(m_rig->canvas->grab().toImage().pixel(1, 1), backdrop.pixel(1, 1));
    }

    void thePlainSceneryCanOverrideACampaigns() {
        open("format: 3\nscenery: reef\nlevels:\n  - maze: \"P.\"\n");
        m_rig->key(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY(m_rig->part<QAbstractButton>("scenery_reef").isChecked());
        m_rig->part<QAbstractButton>("scenery_neon").click();
        QCOMPARE(m_rig->level().scenery, "neon");
    }

    void propsAreAddedMovedAndRemoved() {
        open(test::ladderLevel);
        m_rig->key(Qt::Key_J);
        auto& list = m_rig->part<QListWidget>("propBar");
        QTRY_VERIFY(list.isVisible() && list.count() > 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        const QString kind = list.item(1)->data(Qt::UserRole).toString();
        click({1, 1});
        QCOMPARE(steps(), 0);
        click({3, 2});
        QCOMPARE(props(), "3,2 " + kind);
        m_rig->press({3, 2});
        m_rig->move({6, 3});
        m_rig->move({6, 4});
        m_rig->release({6, 4});
        QCOMPARE(props(), "6,3 " + kind);
        click({6, 3}, Qt::RightButton);
        QCOMPARE(props(), "");
        QCOMPARE(steps(), 3);
    }

    void aPropIsTakenByAnyTileThatItCovers() {
        open(m_dressed);
        m_rig->key(Qt::Key_J);
        click({5, 3}, Qt::RightButton);
        QCOMPARE(props(), "3,2 coral");
        m_rig->stroke({4, 3}, {9, 3});
        QCOMPARE(props(), "8,2 coral");
    }

    void signsAreTypedMovedAndRemoved() {
        open(test::ladderLevel);
        m_rig->key(Qt::Key_J, Qt::ShiftModifier);
        click({9, 2});
        m_rig->enter("signText", "Keep left #1");
        QCOMPARE(signs(), "9,2 Keep left #1");
        QVERIFY(m_rig->canvas->hasFocus() && !m_rig->part("signText").isVisible());
        m_rig->stroke({10, 2}, {12, 3});
        QVERIFY(m_rig->canvas->hasFocus());
        click({11, 3});
        QTest::keyClicks(QApplication::focusWidget(), "No");
        m_rig->key(Qt::Key_Escape);
        QCOMPARE(signs(), "11,3 Keep left #1");
        m_rig->key(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), QString(70, 'x'));
        m_rig->key(Qt::Key_Return);
        QCOMPARE(signs(), "11,3 " + QString(60, 'x'));
        click({11, 3}, Qt::RightButton);
        QCOMPARE(signs(), "");
        QCOMPARE(steps(), 4);
    }

    void floorUnderAPropRemovesIt() {
        open(m_dressed);
        m_rig->key(Qt::Key_9);
        click({3, 2});
        QCOMPARE(props(), "3,2 coral");
        m_rig->key(Qt::Key_4);
        m_rig->stroke({3, 2}, {4, 3});
        QCOMPARE(props() + signs(), "4,3 Hi");
        m_rig->undoAll();
        QCOMPARE(m_rig->document.text(), m_dressed);
    }

    void theyGoAlongWithTheirTiles() {
        open(m_dressed);
        m_rig->key(Qt::Key_R);
        m_rig->stroke({3, 2}, {5, 3});
        m_rig->stroke({3, 2}, {8, 2});
        m_rig->trigger("flipLeftRight");
        QCOMPARE(props() + ' ' + signs(), "10,2 coral 9,3 Hi");
        m_rig->trigger("cutTiles");
        QCOMPARE(props() + signs(), "");
        m_rig->trigger("pasteTiles");
        for (const Cell middle : {Cell{14, 3}, {14, 3}, {17, 3}})
            click(middle);
        QCOMPARE(props() + ' ' + signs(), "15,2 coral; 18,2 coral 14,3 Hi; 17,3 Hi");
    }
};

MW_TEST_SUITE(DressingTest)

} // namespace mw

#include "dressing_test.moc"
