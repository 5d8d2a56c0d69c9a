#include "engine/level/generator/generator.h"
#include "engine/render/board_painter.h"
#include "engine/render/game_scene.h"
#include "engine/scene/effects.h"
#include "engine/scene/moments.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <QPainter>

namespace mw {

class EffectsTest : public QObject {
    Q_OBJECT

    static constexpr Flashing still{.reduceMotion = true};
    static constexpr Flashing unlit{.enabled = false};

    template <typename Kind>
    static std::vector<Figure> only(std::vector<Figure> figures) {
        std::erase_if(figures, [](const Figure& figure) { return !std::holds_alternative<Kind>(figure.sprite); });
        return figures;
    }

    static std::vector<Figure> burstsOf(const test::TrialGame& game, Flashing flashing = {}) {
        return mw::burstsOf(game.stage, game.state, 0, {{}, {19, 19}}, flashing);
    }

    static void eatGhost(GameState& state, int chain, Ticks ago) {
        state.phase = Phase::GhostEaten;
        state.phaseLeft = ghostEatenTicks - ago;
        state.ghostsMet = 1;
        state.ghostsEatenThisFright = chain;
        state.ghostPoints = 100 << chain;
    }

    static void leaveDots(GameState& state, int left) {
        for (int dot = 0; state.dots.left() > left; ++dot)
            if (state.dots.has(dot))
                state.dots.remove(dot);
    }

    /// The hunter runs along row 1, past the mouth of the alley in which the player stands `depth` tiles down.
    static test::TrialGame alley(int depth) {
        test::TrialGame game(test::levelFromRows(
            {"###########", "#.........#", "#####.#####", "#####.#####", "#####P#####", "###########"},
            {test::ghostOn({1, 1}, Direction::Right)}));
        game.put(game.state.player(), {5, 1 + depth}, Direction::Left);
        return game;
    }

private slots:
    void aChainClimbsInSize() {
        test::TrialGame game(starterLevel(19, 19));
        qreal reach = 0;
        qreal points = 0;
        for (int chain = 1; chain <= 4; ++chain) {
            eatGhost(game.state, chain, 20);
            const Point player = playerPlace(game.board(), game.state, game.state, 1);
            const qreal farther = (player - only<SparkSprite>(burstsOf(game)).at(0).place).length();
            const qreal larger = figuresOf(game.stage, game.state, game.state, 1).back().scale;
            QVERIFY(farther > reach && larger > points);
            reach = farther;
            points = larger;
        }
    }

    void burstsObeyTheSettings() {
        test::TrialGame game(starterLevel(19, 19));
        QVERIFY(burstsOf(game).empty());
        for (const Phase phase : {Phase::GhostEaten, Phase::Cleared}) {
            eatGhost(game.state, 2, 0);
            game.state.phase = phase;
            game.state.phaseLeft = phase == Phase::Cleared ? clearedTicks : ghostEatenTicks;
            QVERIFY(std::get<WaveSprite>(burstsOf(game).at(0).sprite).isLit);
            QVERIFY(!std::get<WaveSprite>(burstsOf(game, unlit).at(0).sprite).isLit);
            const std::vector<Figure> first = burstsOf(game, still);
            game.state.phaseLeft -= 20;
            QVERIFY(!first.empty() && first == burstsOf(game, still));
            game.state.phaseLeft = 0;
            QVERIFY(burstsOf(game).empty());
        }
    }

    void anEnergizerRipplesOverTheWallsAndRewindTakesItBack() {
        for (const Flashing flashing : {Flashing{}, still, unlit}) {
            test::TrialGame game(test::housedRing());
            Scene scene;
            scene.setFlashing(flashing);
            const auto glows = [&](const GameState& state) {
                return only<GlowSprite>(scene.show(game.stage, state, state, 1, {{}, {40, 40}}).pieces);
            };
            const GameState start = game.state;
            for (int tick = 0; tick < 600 && game.state.frightLeft == 0; ++tick) {
                QVERIFY(glows(game.state).empty());
                game.run(1, Direction::Left);
            }
            const std::vector<Figure> first = glows(game.state);
            game.state.tick += 8;
            const std::vector<Figure> later = glows(game.state);
            QCOMPARE(later.empty(), !flashing.enabled);
            QCOMPARE(later != first, flashing.pulses());
            for (const Figure& glow : later)
                QCOMPARE(game.board().maze()[nearestCell(glow.place)], Tile::Wall);
            QVERIFY(glows(start).empty());
        }
    }

    void eachGhostOfAChainLightsMoreWalls() {
        const Maze maze = test::TrialGame(starterLevel(41, 41)).board().maze();
        std::size_t lit = 0;
        for (int step = 0; step <= 3; ++step) {
            std::vector<Figure> figures;
            for (Ticks ticks = 0; ticks < LastingEffects::lifetime; ++ticks)
                addRipple(figures, rippleOfChain({3, 3}, step), ticks, maze, {{}, {41, 41}}, {});
            QVERIFY(figures.size() > lit);
            lit = figures.size();
        }
    }

    void aClearSweepsAllThatIsInSightAndNoMore() {
        test::TrialGame game(starterLevel(41, 41));
        const Rect inSight{{10, 10}, {25, 25}};
        std::vector<Figure> figures;
        game.state.phase = Phase::Cleared;
        for (game.state.phaseLeft = clearedTicks; game.state.phaseLeft > 0; --game.state.phaseLeft)
            addRipplesOf(figures, game.stage, game.state, inSight, {});
        Rect swept{inSight.center(), {}};
        for (const Figure& spark : only<SparkSprite>(figures))
            swept = swept.including(spark.place);
        for (const Point corner : {inSight.corner, inSight.corner + inSight.size})
            QVERIFY(swept.grownBy(1).contains(corner) && !swept.grownBy(-3).contains(corner));
    }

    void theVeryLastDotsSendAWaveOverTheWallsNearThem() {
        test::TrialGame game(starterLevel(19, 19));
        const auto glows = [&](Ticks tick, Flashing flashing = {}) {
            std::vector<Figure> figures;
            game.state.tick = tick;
            addRipplesOf(figures, game.stage, game.state, {{}, {19, 19}}, flashing);
            return only<GlowSprite>(figures);
        };
        leaveDots(game.state, 4);
        QVERIFY(glows(10).empty());
        leaveDots(game.state, 3);
        QVERIFY(!glows(10).empty() && glows(10) != glows(20));
        QVERIFY(glows(80).empty() && glows(100) == glows(10));
        QVERIFY(glows(10, still).empty() && glows(10, unlit).empty());
        leaveDots(game.state, 1);
        const Point dot(game.stage.board->square(game.stage.board->dotTiles().back()).cell);
        QVERIFY(!glows(20).empty());
        for (const Figure& glow : glows(20))
            QVERIFY((glow.place - dot).length() < 6);
        game.state.frightLeft = 100;
        QVERIFY(glows(20).empty());
    }

    void theLastDotsPulse() {
        test::TrialGame game(starterLevel(19, 19));
        const auto beacons = [&](Ticks tick, Flashing flashing) {
            std::vector<Figure> figures;
            game.state.tick = tick;
            addBeacons(figures, game.stage, game.state, flashing);
            return figures;
        };
        leaveDots(game.state, 11);
        QVERIFY(beacons(0, {}).empty());
        leaveDots(game.state, 10);
        QCOMPARE(std::ssize(beacons(0, {})), 10);
        QVERIFY(beacons(0, {}) != beacons(12, {}));
        for (const Flashing flashing : {still, unlit})
            QVERIFY(!beacons(0, flashing).empty() && beacons(0, flashing) == beacons(12, flashing));
    }

    void aDialCountsFrightRoundThePlayer() {
        test::TrialGame game(test::housedRing());
        const auto dials = [&] { return only<DialSprite>(figuresOf(game.stage, game.state, game.state, 1)); };
        QVERIFY(dials().empty());
        QVERIFY(game.reach(Event::EnergizerEaten, Direction::Left));
        QCOMPARE(dials().at(0).place, playerPlace(game.board(), game.state, game.state, 1));
        QVERIFY((dials().at(0).sprite == Sprite(DialSprite{DialSprite::steps, 6, false})));
        game.state.frightLeft = 1;
        QVERIFY((dials().at(0).sprite == Sprite(DialSprite{1, 1, true})));
    }

    void aNearMissIsMarkedOnceAndRewindTakesItBack() {
        for (const int depth : {1, 2}) {
            test::TrialGame game = alley(depth);
            const GameState start = game.state;
            LastingEffects lasting;
            int misses = 0;
            // Only the ghost is moved, by hand, so that it cannot turn into the alley.
            for (int x = 1; x <= 9; ++x) {
                game.put(game.ghost(), {x, 1}, Direction::Right);
                game.state.tick += 6;
                lasting.watch(game.stage, game.state);
                misses += lasting.nearMissAge() == 0 ? 1 : 0;
            }
            QCOMPARE(misses, depth == 1 ? 1 : 0);
            lasting.watch(game.stage, start);
            QVERIFY(!lasting.nearMissAge());
        }
    }

    void aHarmlessGhostIsNoNearMiss() {
        test::TrialGame game = alley(1);
        game.put(game.ghost(), {5, 1}, Direction::Right);
        const GameState before = game.state;
        game.put(game.ghost(), {6, 1}, Direction::Right);
        ++game.state.tick;
        QVERIFY(seatOfNearMiss(game.stage, before, game.state));
        game.ghost().frightened = true;
        QVERIFY(!seatOfNearMiss(game.stage, before, game.state));
    }

    void ghostsOutOfSightGetPointers() {
        const Rect inSight{{10, 10}, {20, 20}};
        std::vector<Figure> figures{{GhostSprite{}, {15, 15}},
                                    {GhostSprite{}, {50, 15}},
                                    {GhostSprite{}, {15, 2}},
                                    {GhostSprite{.look = GhostLook::Eyes}, {2, 15}}};
        addPointers(figures, inSight);
        const std::vector<Figure> pointers = only<PointerSprite>(figures);
        QCOMPARE(std::ssize(pointers), 2);
        QVERIFY(inSight.contains(pointers[0].place) && inSight.contains(pointers[1].place));
        QCOMPARE(std::get<PointerSprite>(pointers[0].sprite).heading, 0);
        QCOMPARE(std::get<PointerSprite>(pointers[1].sprite).heading, PointerSprite::headings / 4);
    }

    void effectsLeaveNothingStale() {
        test::TrialGame game(starterLevel(19, 19));
        const QRect window(0, 0, 190, 190);
        const Viewport viewport = fitViewport({19, 19}, window, 1.5);
        GameScene scene;
        QImage kept = test::blankCanvas(window.size(), 1.5);
        leaveDots(game.state, 5);
        eatGhost(game.state, 4, 0);
        game.state.frightLeft = 100;
        game.ghost(1).frightened = true;
        for (int frame = 0; frame < 70; ++frame, game.run(3)) {
            if (frame == 30) {
                game.state.phase = Phase::Cleared;
                game.state.phaseLeft = clearedTicks;
            }
            const QRegion changed = scene.show(game.stage, game.state, game.state, 1, viewport);
            QImage fresh = test::blankCanvas(window.size(), 1.5);
            for (QImage* image : {&kept, &fresh}) {
                QPainter painter(image);
                scene.paint(painter, image == &kept ? changed : window);
            }
            QCOMPARE(kept, fresh);
        }
    }

    void reducedMotionStillsEveryOrnament() {
        test::TrialGame game(test::oneLane("1o.P>.a A.1", {test::ghostOn({8, 1})}));
        for (const Flashing flashing : {Flashing{}, still}) {
            GameScene scene;
            scene.setFlashing(flashing);
            scene.show(game.stage, game.state, game.state, 1, {});
            game.state.tick += 13;
            QCOMPARE(scene.show(game.stage, game.state, game.state, 1, {}).isEmpty(), flashing.reduceMotion);
        }
    }

    void aGateIsAnUnbrokenBarrierAtEverySize() {
        const Maze maze = test::levelToDraw({"###", ".=.", "###"}).maze;
        for (const char* id : {"midnight", "colorblind", "contrast"}) {
            const Theme theme = loadTheme(id).value_or(Theme{});
            const int halfLit = mixed(theme.background, theme.gate, 0.5).green();
            for (int pixels = 8; pixels <= 48; ++pixels) {
                TileArt art(theme, pixels);
                const QImage gate = art.pictureOf(art.shapeAt(maze, {1, 1}));
                for (int y = 0; y < pixels; ++y) {
                    int lit = 0;
                    for (int x = 0; x < pixels; ++x)
                        lit += qGreen(gate.pixel(x, y)) >= halfLit ? 1 : 0;
                    QVERIFY2(lit >= 2, qPrintable(QString::number(pixels)));
                }
            }
        }
    }
};

MW_TEST_SUITE(EffectsTest)

} // namespace mw

#include "effects_test.moc"
