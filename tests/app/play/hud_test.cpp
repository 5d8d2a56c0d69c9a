#include "app/play/game_view.h"
#include "engine/bots/prover.h"
#include "engine/level/generator/generator.h"
#include "engine/render/viewport.h"
#include "engine/words/goal_words.h"
#include "tests/support/suite.h"

namespace mw {

class HudTest : public QObject {
    Q_OBJECT

    struct NoRecords : Records {
        MazeRecord recordOf(const Campaign&, Round) const override { return {}; }
        std::optional<RecordedClear> bestClear(const Campaign&, Round) const override { return {}; }
        void improve(const Campaign&, Round, const MazeRecord&, const RecordedClear&) override {}
    };

    static RunSpec specOf(const Level& level, RunKind kind = RunKind::Course) {
        return {{.course = *Course::from({.levels = {level}}), .countdown = Countdown::Skip}, kind};
    }

    static QStringList readingsOf(const Run& run) {
        QStringList texts;
        for (const Reading& reading : Reading::allOf(run))
            texts << reading.caption + ' ' + reading.text;
        return texts;
    }

private slots:
    void aRaceShowsItsClockMarkAndGap() {
        Level level = starterLevel(19, 15);
        level.proof = proofText(level, *searchForProof({*Board::from(level), 1}, 1, defaultProofBudget).proof);
        NoRecords records;
        Run run(specOf(level), &records);
        run.setRival(Rival::Author);
        const QString toBeat = "To beat " + markText(run.markToBeat().value());
        QCOMPARE(readingsOf(run), (QStringList{"Clock 0:00.0", toBeat, "Gap 0.0 s"}));
        for (int tick = 0; tick < 93; ++tick)
            run.tick({Direction::Left});
        QCOMPARE(readingsOf(run).first(2), (QStringList{"Clock 0:01.5", toBeat}));

        while (run.race()->gap().value < ticksPerSecond)
            run.tick({});
        QCOMPARE(readingsOf(run).last().left(11), "Behind +1.0");

        run.setSpeedPercent(50);
        run.tick({});
        QCOMPARE(readingsOf(run).at(1), "Slowed 50%");
        QVERIFY(readingsOf(Run(specOf(level, RunKind::Attract))).isEmpty());
    }

    void theClockIsDrawnAgainOnlyTenTimesASecond() {
        Run run(specOf(starterLevel(19, 15)));
        Plates plates;
        const auto changes = [&] {
            const HudLayout room = HudLayout::of({0, 0, 800, 600}, {19, 15});
            plates.begin(1);
            const HudLayout layout = showHud(plates, room, {100, 100, 500, 400}, run, GameScene(), 0, {});
            return plates.end().intersects(layout.race);
        };
        changes();
        int drawn = 0;
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            run.tick({});
            drawn += changes() ? 1 : 0;
        }
        QCOMPARE(drawn, 10);
    }

    void aPlateIsDrawnAgainOnlyWhenAFactChanges() {
        static int drawings = 0;
        void (*draw)(QPainter&, const QRectF&, int, qreal) = [](QPainter&, const QRectF&, int, qreal) { ++drawings; };
        Plates plates;
        const auto show = [&](const QRect& place, qreal scale) {
            plates.begin(1);
            plates.show(place, draw, 7, scale);
            return plates.end();
        };
        const QRect first(0, 0, 10, 10);
        const QRect moved(30, 0, 10, 10);
        QCOMPARE(show(first, 1), QRegion(first));
        QVERIFY(show(first, 1).isEmpty());
        QCOMPARE(show(moved, 1), QRegion(first) + moved);
        QCOMPARE(drawings, 1);
        QCOMPARE(show(moved, 2), QRegion(moved));
        QCOMPARE(drawings, 2);
        plates.begin(1);
        QCOMPARE(plates.end(), QRegion(moved));
    }

    void theRaceAndThePauseButtonHaveRoomInEveryLayout() {
        GameView view(Renderer::Software, nullptr);
        for (const QSize tiles : {QSize(28, 31), QSize(15, 31), QSize(61, 9), QSize(101, 101), QSize(255, 9)}) {
            const Run run(specOf(starterLevel(tiles.width(), tiles.height())));
            for (const QSize size : {QSize(800, 600), QSize(1280, 720), QSize(960, 470), QSize(480, 800)}) {
                view.resize(size);
                view.present(run, 1);
                const QRect maze = view.shot().window;
                const HudLayout layout = HudLayout::of(view.rect(), tiles).around(maze, true, 0, 4);
                QVERIFY(layout.goal.isValid() && layout.race.isValid());
                QRegion taken = QRect({0, size.height() - pauseCorner.height()}, pauseCorner);
                for (const QRect& part : {maze, layout.score, layout.lives, layout.quest, layout.goal, layout.race,
                                          layout.about, layout.map}) {
                    const QString where = QDebug::toString(tiles) + QDebug::toString(size) + QDebug::toString(part);
                    QVERIFY2(part.isEmpty() || (view.rect().contains(part) && !taken.intersects(part)),
                             qPrintable(where));
                    taken += part;
                }
            }
        }
    }

    void thePadTakesABandOnlyWhereTheSidesHaveNoRoom() {
        GameView view(Renderer::Software, nullptr);
        const Run run(specOf(starterLevel(28, 31)));
        const QSize pad(148, 144);
        for (const QSize size : {QSize(960, 500), QSize(800, 600), QSize(480, 800)}) {
            view.resize(size);
            view.setPadCorner(pad);
            view.present(run, 1);
            QVERIFY(!view.shot().follows);
            QRect corner({}, pad);
            corner.moveBottomRight(view.rect().bottomRight());
            QVERIFY(!view.shot().window.intersects(corner));
            QCOMPARE(view.shot().window.bottom() < corner.top(), size.width() < size.height());
        }
    }
};

MW_TEST_SUITE(HudTest)

} // namespace mw

#include "hud_test.moc"
