#include "app/play/game_view.h"
#include "engine/level/generator/generator.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QScreen>

#include <algorithm>
#include <cstdlib>

namespace mw {

class GameViewTest : public QObject {
    Q_OBJECT

    static Run matchOn(int side) { return Run(RunSpec{{*Course::from({.levels = {starterLevel(side, side)}})}}); }

    /// Soft edges come out a shade different where they are drawn in parts.
    static int pixelsApart(const QImage& first, const QImage& second, const QRect& area) {
        int count = 0;
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x)
                count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 12 ? 1 : 0;
        return count;
    }

private slots:
    void theLensLeavesNothingStale_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<bool>("fourBoards");
        QTest::newRow("one board") << 19 << false;
        QTest::newRow("four boards") << 19 << true;
        QTest::newRow("scrolling") << 101 << false;
    }

    void theLensLeavesNothingStale() {
        QFETCH(int, side);
        QFETCH(bool, fourBoards);
        Level level = starterLevel(side, side);
        level.ghosts =
            test::GhostList{{.personality = Personality::Flanker},
                            {.personality = Personality::Wanderer},
                            {.personality = Personality::Ambusher, .wakesWithin = 3},
                            {.chase = "if distance(self, player) < 5 then random else player - 30 * facing"}};
        Run match({{*Course::from({.levels = {level}})}, RunKind::Playtest});
        match.setAutopilot(true);
        GameView view(Renderer::Software, nullptr);
        view.resize(640, 560);
        view.actions().at(fourBoards ? 1 : 0)->setChecked(true);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        for (int tick = 1; tick <= 1200; ++tick) {
            match.tick({Direction::None});
            view.presentNow(match, 1);
            if (tick % 100 != 0)
                continue;
            QCoreApplication::processEvents();
            const QImage shown =
                view.screen()->grabWindow(view.winId()).toImage().convertToFormat(QImage::Format_RGB32);
            QCOMPARE(shown, view.grab().toImage().convertToFormat(QImage::Format_RGB32));
            // Another frame and back makes it draw every mark again.
            for (const int covered : {1, 0}) {
                view.setCovered({0, 0, covered, 0});
                view.presentNow(match, 1);
            }
            if (!view.shot().follows)
                QCOMPARE(pixelsApart(shown, view.grab().toImage(), view.shot().window), 0);
        }
    }

    void aReplayKeepsItsLandmarksUntilItIsPlayedOtherwise() {
        Run played = matchOn(19);
        while (!played.tick({Direction::None}).has(Event::Caught))
            QVERIFY(played.state().tick < 10'000);
        const Ticks caught = played.state().tick;
        Run replay(played.timeline());
        QCOMPARE(replay.state().tick, 0);
        QCOMPARE(replay.timeline().markers().back().tick, caught);
        replay.seek(caught - 2);
        replay.takeOver();
        replay.tick({Direction::None});
        QCOMPARE(std::ranges::count(replay.timeline().markers(), Event::Caught, &TimelineMarker::event), 0);
    }

    void scrollingLeavesNothingStaleOnScreen() {
        GameView view(Renderer::Software, nullptr);
        view.resize(500, 460);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        Run match = matchOn(101);
        int scrolls = 0;
        for (int tick = 0; tick < 600; ++tick) {
            const QPoint pan = view.shot().pan;
            match.tick({tick < 360 ? Direction::Left : Direction::Down});
            view.setCountdown(tick / 100 % 2);
            view.present(match, 1);
            // Some frames are still waiting to be painted when the next one scrolls.
            if (tick % 3 == 1)
                continue;
            QCoreApplication::processEvents();
            if (view.shot().pan == pan && tick % 50 != 0)
                continue;
            scrolls += view.shot().pan != pan ? 1 : 0;
            QCOMPARE(view.screen()->grabWindow(view.winId()).toImage().convertToFormat(QImage::Format_RGB32),
                     view.grab().toImage().convertToFormat(QImage::Format_RGB32));
        }
        QVERIFY(scrolls > 20);
    }

    void theMazeKeepsClearOfWhatIsCovered() {
        GameView view(Renderer::Software, nullptr);
        view.resize(800, 800);
        view.setCovered({0, 0, 0, 200});
        for (const int side : {19, 101}) {
            view.present(matchOn(side), 1);
            QVERIFY(QRect(0, 0, 800, 600).contains(view.shot().window));
            QCOMPARE(view.shot().follows, side == 101);
        }
    }

    void aFollowedMazeUsesTheWidthAndNothingCoversIt() {
        GameView view(Renderer::Software, nullptr);
        for (const QSize tiles : {QSize(61, 55), QSize(255, 255), QSize(255, 9), QSize(19, 201)}) {
            const Run match(RunSpec{{*Course::from({.levels = {starterLevel(tiles.width(), tiles.height())}})}});
            for (const QSize size : {QSize(1280, 660), QSize(800, 600), QSize(960, 470), QSize(480, 800)}) {
                view.resize(size);
                view.present(match, 1);
                const QRect maze = view.shot().window;
                const QRect map = view.minimapPlace();
                QVERIFY(view.shot().follows);
                QVERIFY(view.rect().contains(map) && !map.intersects(maze));
                QVERIFY(tiles.width() < 61 || maze.width() > size.width() * 7 / 10);
                for (const int seats : {0, maxSeats}) {
                    const HudLayout layout = HudLayout::of(view.rect(), tiles).around(maze, true, seats);
                    QVERIFY(view.rect().contains(layout.map) && layout.map.height() >= 32);
                    for (const QRect& other : {maze, layout.score, layout.lives, layout.quest, layout.about})
                        QVERIFY(!layout.map.intersects(other));
                }
            }
        }
    }

    void theMinimapKnowsWhatWasSeenThroughTheLens() {
        Level level = starterLevel(101, 101);
        level.rules.overrides[Option::Light] = 4;
        Run match({{*Course::from({.levels = {level}})}, RunKind::Playtest});
        GameView view(Renderer::Software, nullptr);
        view.resize(800, 600);
        view.show();
        for (int tick = 0; tick <= 360; ++tick) {
            view.lensAction()->setChecked(tick > 0 && tick < 360);
            match.tick({Direction::Left});
            view.present(match, 1);
        }
        const QImage shown = view.grab(view.minimapPlace()).toImage();
        // Another theme and back makes it draw the whole map again.
        for (const char* theme : {"contrast", "midnight"}) {
            view.apply({.theme = theme});
            view.present(match, 1);
        }
        QCOMPARE(shown, view.grab(view.minimapPlace()).toImage());
    }

    void reducedMotionCutsWhereTheCameraWouldGlide() {
        const auto movesOfCamera = [](bool reduceMotion) {
            GameView view(Renderer::Software, nullptr);
            view.resize(500, 460);
            view.apply({.reduceMotion = reduceMotion});
            Run match = matchOn(101);
            view.present(match, 1);
            int moves = 0;
            for (int tick = 0; tick < 600; ++tick) {
                const QPoint pan = view.shot().pan;
                match.tick({tick < 360 ? Direction::Left : Direction::Down});
                view.present(match, 1);
                moves += view.shot().pan != pan ? 1 : 0;
            }
            return moves;
        };
        const int cuts = movesOfCamera(true);
        QVERIFY(cuts > 0 && cuts * 4 < movesOfCamera(false));
    }

    void theCountdownHidesNobodyInAFlatMaze() {
        GameView view(Renderer::Software, nullptr);
        view.resize(1280, 720);
        for (const int width : {21, 41, 81, 255}) {
            for (const char* notes : {"", "Keep to the outer lanes until the ghosts have left the middle."}) {
                Level level = starterLevel(width, 7);
                level.notes = notes;
                const Run match({{*Course::from({.levels = {level}})}, RunKind::Course});
                view.present(match, 1);
                QVERIFY(view.rect().contains(view.bannerPlace()));
                const auto isHidden = [&](const Actor& actor) {
                    const Cell cell = match.stage().board->square(actor.tile).cell;
                    return view.shot().viewport.rectOf(cell).translated(view.shot().pan).intersects(view.bannerPlace());
                };
                QVERIFY(!isHidden(match.state().player()));
                QVERIFY2(std::ranges::none_of(match.state().ghosts(), isHidden), qPrintable(QString::number(width)));
            }
        }
    }

    void takesItsThemeFromTheSettings() {
        GameView view(Renderer::Software, nullptr);
        view.resize(400, 400);
        view.show();
        view.apply({.theme = "contrast"});
        view.present(matchOn(19), 1);
        QCOMPARE(view.grab().toImage().pixelColor(0, 0), QColor(Qt::black));
    }
};

MW_TEST_SUITE(GameViewTest)

} // namespace mw

#include "game_view_test.moc"
