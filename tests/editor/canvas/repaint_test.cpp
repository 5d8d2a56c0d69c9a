#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QPaintEvent>
#include <QStatusBar>

#include <map>

namespace mw::test {

/// Notes every widget that is painted while it lives, and where.
class PaintLog : public QObject {
public:
    PaintLog() { qApp->installEventFilter(this); }

    int areaOf(QWidget* widget) {
        int area = 0;
        for (const QRect& part : regions[widget])
            area += part.width() * part.height();
        return area;
    }

    std::map<QWidget*, QRegion> regions;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            regions[static_cast<QWidget*>(watched)] += static_cast<QPaintEvent*>(event)->region();
        return false;
    }
};

class RepaintTest : public QObject {
    Q_OBJECT

    /// Paints what is due, and gives no timer its turn.
    static void paintNow() {
        for (int pass = 0; pass < 4; ++pass)
            QCoreApplication::sendPostedEvents();
    }

private slots:
    void aStrokeRepaintsItsTilesAndTheStatusLineOnly() {
        EditorRig rig(ladderLevel);
        QVERIFY(rig.isReady);
        // The first edit also changes the title, the hint and the Undo button.
        rig.stroke({2, 1}, {2, 1}, Qt::RightButton);
        rig.stroke({3, 1}, {3, 1}, Qt::RightButton);
        rig.move({5, 1});
        paintNow();

        PaintLog log;
        rig.stroke({5, 1}, {5, 1}, Qt::RightButton);
        paintNow();
        QVERIFY(rig.tile({5, 1}) != Tile::Dot);

        const QRect status = rig.page.statusBar()->geometry();
        QStringList others;
        for (const auto& [widget, region] : log.regions)
            if (widget != rig.canvas &&
                !status.contains(region.boundingRect().translated(widget->mapTo(&rig.page, QPoint()))))
                others << widget->metaObject()->className() + (' ' + widget->objectName());
        QVERIFY2(others.isEmpty(), qPrintable(others.join(", ")));

        // Four tiles square, and as much again in the mirror.
        const int tile = (rig.positionOf({1, 0}) - rig.positionOf({0, 0})).x() + 1;
        QVERIFY(log.areaOf(rig.canvas) > 0);
        QVERIFY(log.areaOf(rig.canvas) <= 2 * 16 * tile * tile);
    }
};

MW_TEST_SUITE(RepaintTest)

} // namespace mw::test

#include "repaint_test.moc"
