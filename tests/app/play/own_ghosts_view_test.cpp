#include "app/play/game_view.h"
#include "engine/level/generator/generator.h"
#include "engine/scene/figures.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QScreen>

namespace mw {

class OwnGhostsViewTest : public QObject {
    Q_OBJECT

    static Run matchOn(const Level& level, std::optional<VersusSetup> versus = {}) {
        return Run({{.course = *Course::from({.levels = {level}}), .countdown = Countdown::Skip, .versus = versus},
                    versus ? RunKind::Versus : RunKind::Course});
    }

    static Level ringWith(const GhostSpec& ghost) {
        Level level = test::housedRing();
        level.ghosts = {ghost};
        return level;
    }

    static Thought thoughtBy(const std::string& rule, Cell player) {
        const Stage stage(*Board::from(ringWith({.start = Spot::at({1, 1}), .chase = rule})), 1);
        return {{1, 1}, chaseAim(stage, 0, {1, 1}, {.player = player, .facing = Direction::Right}), {}, 0};
    }

    /// Ten pixels to a tile.
    static QImage pictureOf(const Thought& thought) {
        QImage image = test::blankCanvas({200, 200});
        QPainter painter(&image);
        paintThought(painter, {{}, 10, 1}, thought, {Qt::green}, image.rect());
        return image;
    }

    static bool isMarked(const QImage& image, Cell cell) {
        return test::pixelsOfColor(image.copy(cell.x * 10, cell.y * 10, 10, 10), test::unpainted) < 100;
    }

    static GameState stateAtTheCatch(Run& match) {
        while (match.state().phase != Phase::Dying && match.state().tick < 3000)
            match.tick({Direction::None});
        return match.state();
    }

private slots:
    void anyRuleIsDrawnFromItsWorking() {
        const QImage trailing = pictureOf(thoughtBy("player - 6 * facing", {12, 5}));
        QVERIFY(isMarked(trailing, {9, 5}) && isMarked(trailing, {6, 5}));
        QVERIFY(!isMarked(trailing, {15, 5}));

        const std::string guard = "if distance(player, [10, 10]) < 6 then player else [10, 10]";
        const QImage far = pictureOf(thoughtBy(guard, {1, 18}));
        QVERIFY(isMarked(far, {16, 10}) && !isMarked(far, {13, 10}));
        QVERIFY2(isMarked(pictureOf(thoughtBy(guard, {8, 8})), {13, 10}), "a circle that holds the player is tinted");
    }

    void chanceStopsAndSleepAreDrawn() {
        const QImage random = pictureOf(thoughtBy("random", {12, 5}));
        QVERIFY(isMarked(random, {3, 1}) && !isMarked(random, {12, 5}));
        const QImage sleeper = pictureOf({{5, 5}, {}, {{15, 2}, {15, 15}}, 3});
        QVERIFY(isMarked(sleeper, {7, 5}) && !isMarked(sleeper, {10, 5}));
        QVERIFY(isMarked(sleeper, {15, 2}) && isMarked(sleeper, {15, 15}));
    }

    void theRuleShowsItsTestsAndItsBranch() {
        const std::string rule =
            "if distance(self, player) < 3 then corner else if dots_left < 9 then player else random";
        const MarkedRule near(thoughtBy(rule, {2, 1}), Qt::red);
        QCOMPARE(near.branch(), "corner");
        QCOMPARE(near.text().simplified(),
                 "if distance(self, player) < 3 yes then corner else if dots_left < 9 then player else random");
        const MarkedRule far(thoughtBy(rule, {9, 5}), Qt::red);
        QCOMPARE(far.branch(), "player");
        QCOMPARE(far.text().simplified(),
                 "if distance(self, player) < 3 no then corner else if dots_left < 9 yes then player else random");
    }

    void ownBehaviorAndSleepShowInEveryTheme() {
        for (const char* id : {"midnight", "contrast", "colorblind"}) {
            for (const Personality personality :
                 {Personality::Hunter, Personality::Ambusher, Personality::Flanker, Personality::Wanderer}) {
                const auto gray = [&](const GhostSpec& ghost) {
                    return spriteImage(GhostSprite::of(ghost), themeOrDefault(id), 32)
                        .convertToFormat(QImage::Format_Grayscale8);
                };
                QCOMPARE(gray({.personality = personality, .name = "Moth"}), gray({.personality = personality}));
                QVERIFY(gray({.personality = personality, .speed = 110}) != gray({.personality = personality}));
                QVERIFY(gray({.personality = personality, .wakesWithin = 2}) !=
                        gray({.personality = personality, .speed = 110}));
            }
        }
        const Run match = matchOn(ringWith({.start = Spot::at({1, 1}), .wakesWithin = 2}));
        const auto sprite =
            std::get<GhostSprite>(figuresOf(match.stage(), match.state(), match.state(), 1).back().sprite);
        QVERIFY(sprite.look == GhostLook::Asleep && sprite.hasOwnBehavior);
        QCOMPARE(lensCaptionOf(match, 0), "Sleeper: asleep");
    }

    void onlyANamedCatcherIsAnnounced() {
        Run plain = matchOn(ringWith({.start = Spot::at({1, 5})}));
        QVERIFY(stateAtTheCatch(plain).phase == Phase::Dying);
        QCOMPARE(BannerText::of(plain.stage(), plain.state()).headline, "");

        Run named = matchOn(ringWith({.start = Spot::at({1, 5}), .name = "<b>%2\nMoth"}));
        QCOMPARE(lensCaptionOf(named, 0), "<b>%2 Moth: scatter");
        QCOMPARE(BannerText::of(named.stage(), stateAtTheCatch(named)).headline, "Caught by <b>%2 Moth");
    }

    void theBannerTellsWhoCaughtWhom() {
        const Run match = matchOn(test::housedRing(), VersusSetup{3, 5000});
        GameState state = match.state();
        state.phase = Phase::Dying;
        state.ghostsMet = 2;
        state.versus.catcher = 2;
        state.versus.taken = 250;
        QCOMPARE(BannerText::of(match.stage(), state),
                 (BannerText{"P3 caught P1", "P3 takes 250 points and becomes the player."}));
        state.versus.catcher = -1;
        state.ghostsMet = 0;
        QCOMPARE(BannerText::of(match.stage(), state),
                 (BannerText{"Time is up", "No points are taken. P2 becomes the player."}));
    }

    void everySeatKeepsItsTagInFrightAndAsEyes() {
        const Run match = matchOn(starterLevel(19, 19), VersusSetup{3, 5000});
        GameState state = match.state();
        state.ghostSlots[0].frightened = true;
        state.ghostSlots[1].status = GhostStatus::Eyes;
        std::vector<int> tagged;
        for (const Figure& figure : figuresOf(match.stage(), state, state, 1))
            if (const auto* marker = std::get_if<SeatSprite>(&figure.sprite);
                marker != nullptr && marker->part != SeatSprite::Part::Ring)
                tagged.push_back(marker->seat);
        std::ranges::sort(tagged);
        QCOMPARE(tagged, (std::vector{0, 1, 2}));
    }

    void theSeatsFitASmallWindow() {
        const QRect view(0, 0, 800, 600);
        for (const QSize tiles : {QSize(15, 31), QSize(28, 31), QSize(61, 21)}) {
            const HudLayout room = HudLayout::of(view, tiles);
            const QRect maze = fitViewport(tiles, room.maze, 1).boundsOf(tiles).toRect();
            const HudLayout layout = room.around(maze, true, maxSeats);
            QVERIFY(view.contains(layout.bounds()));
            QRegion taken = QRegion(maze) + layout.lives + layout.quest;
            for (const QRect& seat : layout.seats) {
                QVERIFY(seat.width() >= 120 && !taken.intersects(seat));
                taken += seat;
            }
        }
    }

    void thePanelLeavesRoomForTheMaze() {
        Level level = starterLevel(19, 19);
        level.ghosts = test::GhostList(
            maxGhosts,
            {.chase = "if distance(self, player) < 3 then corner else if dots_left < 9 then player else random"});
        QVERIFY(LensPanel().layOut(*Board::from(level), {800, 600}) <= 300);
    }

    void versusLeavesNothingStaleOnScreen() {
        for (const int side : {19, 101}) {
            GameView view(Renderer::Software, nullptr);
            view.resize(800, 600);
            view.show();
            QVERIFY(QTest::qWaitForWindowExposed(&view));
            Run match = matchOn(starterLevel(side, side), VersusSetup{4, 5000});
            for (int tick = 0; tick < 240; ++tick) {
                match.tick({Direction::Left});
                view.present(match, 1);
                QCoreApplication::processEvents();
                if (tick % 40 == 39)
                    QCOMPARE(view.screen()->grabWindow(view.winId()).toImage().convertToFormat(QImage::Format_RGB32),
                             view.grab().toImage().convertToFormat(QImage::Format_RGB32));
            }
            QVERIFY(match.state().versus.seats[0].score > 0);
        }
    }
};

MW_TEST_SUITE(OwnGhostsViewTest)

} // namespace mw

#include "own_ghosts_view_test.moc"
