#include "engine/render/game_scene.h"
#include "engine/render/level_painter.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <QPainter>

namespace mw {

/// How switches, shutters, exits, sight, darkness and combos look and sound.
class MechanismSceneTest : public QObject {
    Q_OBJECT

    static constexpr Viewport viewport{{}, 20};

    /// A game that is shown and heard at every tick.
    struct Watched : test::TrialGame {
        explicit Watched(const Level& level) : TrialGame(level) { show(); }

        void show() { frame = scene.show(stage, state, state, 1, {{}, fromQt(sizeOf(board().maze()))}); }

        void play(Ticks ticks, Direction held = Direction::Right) {
            for (; ticks > 0; --ticks) {
                const GameState previous = state;
                const Events events = step(stage, state, {held});
                std::ranges::copy(scene.hear(stage, previous, state, events).effects, std::back_inserter(heard));
                show();
            }
        }

        void jumpTo(const GameState& other) {
            state = other;
            show();
        }

        template <typename Kind>
        std::vector<Kind> all() const {
            std::vector<Kind> found;
            for (const auto* layer : {&frame.pieces, &frame.bursts, &frame.actors})
                for (const Figure& figure : *layer)
                    if (const auto* sprite = std::get_if<Kind>(&figure.sprite))
                        found.push_back(*sprite);
            return found;
        }

        int times(Sound sound) const { return static_cast<int>(std::ranges::count(heard, sound)); }

        Scene scene;
        SceneFrame frame;
        std::vector<Sound> heard;
    };

    static Level with(Level level, std::map<Option, int> options) {
        level.playerFacing = Direction::Right;
        level.rules.overrides = std::move(options);
        return level;
    }

    static Level lane(const std::string& tiles, std::map<Option, int> options = {}) {
        return with(test::oneLane(tiles), std::move(options));
    }

    static GhostSpec guardOn(Cell cell) {
        GhostSpec guard = test::ghostOn(cell);
        guard.chase = guard.scatter = "if sees then player else corner";
        guard.sight = 4;
        return guard;
    }

    static QImage pictureOf(const test::TrialGame& game) {
        GameScene scene;
        QImage image = test::blankCanvas(sizeOf(game.board().maze()) * viewport.tileSize);
        QPainter painter(&image);
        scene.paint(painter, scene.show(game.stage, game.state, game.state, 1, viewport));
        return image;
    }

    static int pixelsApart(const QImage& a, const QImage& b, int grayStep) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > grayStep ? 1 : 0;
        return count;
    }

private slots:
    void eachStateHasItsOwnShapeInEveryTheme() {
        const Maze maze = test::levelToDraw({"#A#W#w#E#"}).maze;
        for (const char* id : {"midnight", "contrast", "colorblind"}) {
            Theme theme = loadTheme(id).value();
            theme.keys.fill(Qt::white);
            QList<QImage> seen;
            for (const bool isOn : {false, true}) {
                for (const int x : {1, 3, 5, 7}) {
                    const Sprite sprite = *pieceSpriteAt(maze, {x, 0}, isOn ? SignalSet::all() : SignalSet(), isOn);
                    const QImage picture = spriteImage(sprite, theme, 40);
                    for (const QImage& other : seen)
                        QVERIFY2(pixelsApart(picture, other, 60) >= 30, id);
                    seen << picture;
                }
            }
        }
    }

    void theStillPainterFollowsTheSignals() {
        const Level level = test::levelToDraw({"#W#  #X#"});
        const auto pictureWith = [&](SignalSet on) {
            QImage image = test::blankCanvas({160, 20});
            QPainter painter(&image);
            LevelPainter still;
            still.setSignals(on);
            still.paint(painter, level, {}, viewport, image.rect());
            return image;
        };
        const QImage off = pictureWith({});
        const QImage on = pictureWith(SignalSet().with(Signal::A));
        QVERIFY(on.copy(0, 0, 80, 20) != off.copy(0, 0, 80, 20));
        QCOMPARE(on.copy(80, 0, 80, 20), off.copy(80, 0, 80, 20));
    }

    void aSwitchMovesItsGatesBothWays() {
        Watched game(lane("W P w   w         A ."));
        const auto openings = [&] {
            return std::pair(game.all<GateSprite>()[0].opening, game.all<GateSprite>()[1].opening);
        };
        constexpr int open = GateSprite::openingFrames;
        QCOMPARE(openings(), std::pair(open, 0));
        game.play(35);
        QCOMPARE(game.all<SwitchSprite>()[1].swing, SwitchSprite::swingFrames);
        QVERIFY(openings().first == 0 && openings().second > 0);
        game.play(60);
        QCOMPARE(openings(), std::pair(open, 0));
        QCOMPARE(game.all<SwitchSprite>()[1].swing, 0);
        QVERIFY(game.heard == (std::vector{Sound::SwitchOn, Sound::SwitchOff}));
    }

    void aRingRunsOutAsAPulseComes() {
        Level level = lane("P   X .");
        level.rules.pulse[Signal::B] = 2 * thousandths;
        Watched game(level);
        QCOMPARE(game.all<RingSprite>().at(0).left, RingSprite::steps);
        game.play(2 * ticksPerSecond - 1, Direction::Left);
        QCOMPARE(game.all<RingSprite>().at(0).left, 1);
        game.play(1, Direction::Left);
        QVERIFY(game.heard == (std::vector{Sound::PulseComing, Sound::Pulse}));
    }

    void theExitOpensWithABurstThatARewindTakesBack() {
        Watched game(lane("P .            E", {{Option::Goal, static_cast<int>(GoalKind::DotsThenExit)}}));
        const GameState start = game.state;
        QVERIFY(!game.all<ExitSprite>().at(0).isOpen);
        game.play(25);
        QVERIFY(game.all<ExitSprite>().at(0).isOpen);
        QCOMPARE(game.times(Sound::ExitOpened), 1);
        QCOMPARE(game.frame.bursts.at(0).place, Point(16, 1));
        game.jumpTo(start);
        QVERIFY(!game.all<ExitSprite>().at(0).isOpen && game.frame.bursts.empty());
    }

    void aGuardShowsItsBeamAndThenItsAlarm() {
        Watched game(with(test::oneLane("P           .", {guardOn({11, 1})}), {}));
        QCOMPARE(game.all<BeamSprite>().size(), 4U);
        QVERIFY(game.all<AlarmSprite>().empty());
        game.play(30);
        QVERIFY(game.all<BeamSprite>().at(0).isAlarmed && game.all<AlarmSprite>().at(0).sees);
        QCOMPARE(game.times(Sound::Spotted), 1);
        game.ghost().status = GhostStatus::Gone;
        game.show();
        QVERIFY(game.all<BeamSprite>().empty() && game.all<AlarmSprite>().empty() && game.all<GhostSprite>().empty());
    }

    void aComboClimbsInPitchAndSize() {
        Watched game(lane("P" + std::string(70, '.'), {{Option::Combo, 1}}));
        game.play(450);
        QVERIFY(std::ranges::count(game.all<ComboSprite>(), ComboSprite{Combo::mostMultiplier, true}) == 1);
        QCOMPARE(game.times(Sound::ComboRaised), 1);
        QCOMPARE(game.times(Sound::ComboFull), 1);
        QVERIFY(game.times(Sound::LastChomp) > 0);
        for (const auto& [first, last, stride] : {std::tuple(Sound::ChompUp, Sound::LastChomp, 2),
                                                  {Sound::GhostEaten, Sound::LastGhostEaten, 1},
                                                  {Sound::ComboRaised, Sound::ComboFull, 1}})
            for (Sound sound = first; sound < last; sound = stepsAbove(sound, stride))
                QVERIFY(notesOf(stepsAbove(sound, stride)).at(0).pitch > notesOf(sound).at(0).pitch);
    }

    void aCombosGhostShowsItsPointsAfterPlayGoesOn() {
        Watched game(with(test::oneLane("Po                       .", {test::ghostOn({7, 1})}), {{Option::Combo, 1}}));
        game.play(10);
        game.state.ghostsEatenThisFright = 5;
        game.put(game.ghost(), game.cellOf(game.state.player()), Direction::Left);
        game.play(comboGhostEatenTicks + 10);
        QCOMPARE(game.state.phase, Phase::Play);
        QCOMPARE(game.all<PointsSprite>().at(0).points, game.state.ghostPoints);
        QVERIFY(!game.frame.bursts.empty());
    }

    void theDarkKeepsWhatWasSeenUntilTimeTurnsBack() {
        Watched game(lane("P" + std::string(40, ' ') + "b B.", {{Option::Light, 3}}));
        const Darkness& darkness = game.scene.darkness();
        const GameState start = game.state;
        QVERIFY(darkness.isLit({4, 1}) && !darkness.isSeen({8, 1}));
        game.play(150);
        QVERIFY(darkness.isSeen({8, 0}) && !darkness.isLit({8, 0}));
        QVERIFY(game.scene.mapMarks(game.stage, game.state).empty());
        game.jumpTo(start);
        QVERIFY(darkness.isLit({4, 1}) && !darkness.isSeen({8, 1}));
    }

    void aGameTakenUpAgainRemembersWhereItAte() {
        Watched game(lane("P" + std::string(60, '.'), {{Option::Light, 3}}));
        game.run(200, Direction::Right);
        game.show();
        for (int x = 1; x < game.cellOf(game.state.player()).x; ++x)
            QVERIFY(game.scene.darkness().isSeen(Point(x, 0)));
        QVERIFY(!game.scene.darkness().isSeen({50, 0}));
    }

    void nothingUnseenReachesThePicture() {
        const std::map<Option, int> dark{{Option::Light, 3}};
        const test::TrialGame plain(lane("P.            .   ", dark));
        const test::TrialGame busy(with(test::oneLane("P.       o w W ...", {guardOn({9, 1})}), dark));
        QCOMPARE(pictureOf(busy), pictureOf(plain));
    }

    void aGhostShowsOnlyInTheLightOrUnderTheLens() {
        Watched game(with(test::oneLane("P           .", {test::ghostOn({11, 1})}), {{Option::Light, 3}}));
        QVERIFY(game.all<GhostSprite>().empty());
        game.scene.setLightsOn(true);
        game.show();
        QCOMPARE(game.all<GhostSprite>().size(), 1U);
        game.scene.setLightsOn(false);
        game.put(game.ghost(), {4, 1}, Direction::Left);
        game.show();
        QCOMPARE(game.all<GhostSprite>().size(), 1U);
    }

    void repaintingWhatChangedIsEnough() {
        for (const int light : {0, 4}) {
            Level level =
                with(test::twoLanes("P..w..o.W....."),
                     {{Option::Light, light}, {Option::Combo, 1}, {Option::Goal, static_cast<int>(GoalKind::Survive)}});
            level.maze[{9, 1}] = Tile::LockA;
            level.ghosts = {{guardOn({20, 3})}};
            test::TrialGame game(test::tuned(level, {{Column::TimeLimitSeconds, {60 * thousandths}}}));
            const GameState start = game.state;
            GameScene scene;
            QImage kept = test::blankCanvas({500, 100});
            for (int frame = 0; frame < 50; ++frame) {
                game.run(3, Direction::Right);
                if (frame == 45)
                    game.state = start;
                QPainter painter(&kept);
                scene.paint(painter, scene.show(game.stage, game.state, game.state, 1, viewport));
                QImage fresh = test::blankCanvas(kept.size());
                QPainter freshPainter(&fresh);
                scene.paint(freshPainter, fresh.rect());
                // Smooth scaling rounds a little differently from one starting pixel to the next.
                QCOMPARE(pixelsApart(kept, fresh, light > 0 ? 3 : 0), 0);
            }
            QCOMPARE(game.count(Event::DotsRefilled), 1);
        }
    }
};

MW_TEST_SUITE(MechanismSceneTest)

} // namespace mw

#include "mechanism_scene_test.moc"
