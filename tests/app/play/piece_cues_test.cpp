#include "app/play/game_view.h"
#include "engine/scene/moments.h"
#include "engine/scene/scene.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw {

class PieceCuesTest : public QObject {
    Q_OBJECT

    static Level timed(const std::string& lane, int seconds) {
        return test::tuned(test::oneLane(lane), {{Column::TimeLimitSeconds, {seconds * thousandths}}});
    }

    static std::vector<Sound> heardIn(test::TrialGame& game, Ticks ticks, Direction held) {
        std::vector<Sound> heard;
        for (; ticks > 0; --ticks) {
            const GameState previous = game.state;
            const Events events = step(game.stage, game.state, {held});
            std::ranges::copy(effectsFor(game.stage, previous, game.state, events), std::back_inserter(heard));
        }
        return heard;
    }

    static int urgentPixelsOf(GameView& view, const Run& match) {
        view.present(match, 1);
        const QImage image = view.grab().toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                count += image.pixel(x, y) == look::error.rgb() ? 1 : 0;
        return count;
    }

private slots:
    void eachPieceSoundsOnce() {
        test::TrialGame game(test::oneLane("P > 1 # 1 a b A         ."));
        using enum Sound;
        QVERIFY(heardIn(game, 120, Direction::Right) == (std::vector{Arrow, Portal, Key, Unlock, Key}));
    }

    void theLastSecondsTickUntilTimeIsUp() {
        test::TrialGame game(timed("P .", 13));
        std::vector expected(urgentSeconds, Sound::LastSeconds);
        expected.insert(expected.end(),
                        {Sound::Death, Sound::TimeUp, Sound::Countdown, Sound::Countdown, Sound::Countdown, Sound::Go});
        QVERIFY(heardIn(game, 13 * ticksPerSecond + dyingTicks + readyTicks, Direction::Left) == expected);
    }

    void theEndOfFrightIsHeardComing() {
        test::TrialGame game(test::twoLanes("Po ."));
        QVERIFY(game.reach(Event::EnergizerEaten, Direction::Right));
        std::vector expected(5, Sound::FrightEnding);
        expected.push_back(Sound::FrightOver);
        QVERIFY(heardIn(game, game.state.frightLeft - 3 * ticksPerSecond, Direction::Left).empty());
        QVERIFY(heardIn(game, 4 * ticksPerSecond, Direction::Left) == expected);
    }

    void aNearMissSounds() {
        test::TrialGame game(test::twoLanes("P....."));
        GameState previous = game.state;
        game.put(previous.ghosts()[0], {2, 1}, Direction::Right);
        game.put(game.ghost(), {3, 1}, Direction::Right);
        game.state.player().facing = Direction::Left;
        ++game.state.tick;
        QVERIFY(effectsFor(game.stage, previous, game.state, {}) == std::vector{Sound::NearMiss});
    }

    void theClockRoundsUp() {
        test::TrialGame game(timed("P .", 65));
        game.run(ticksPerSecond - 1);
        QCOMPARE(timeLeftText(game.state), "1:05");
        game.run(1);
        QCOMPARE(timeLeftText(game.state), "1:04");
    }

    void theClockAndKeysHaveRoomOfTheirOwn() {
        for (const QRect view : {QRect(0, 0, 800, 600), QRect(0, 0, 1280, 720)}) {
            for (const QSize tiles : {QSize(28, 31), QSize(60, 9), QSize(9, 40)}) {
                const HudLayout bare = HudLayout::of(view, tiles);
                const QRect maze = fitViewport(tiles, bare.maze, 1).boundsOf(tiles).toRect();
                const HudLayout layout = bare.around(maze, true);
                QVERIFY(view.contains(layout.quest) && layout.quest.width() > 200 * layout.scale);
                for (const QRect& other : {maze, layout.score, layout.lives, layout.about})
                    QVERIFY(!layout.quest.intersects(other));
            }
        }
    }

    void theFiguresStandOnDarkBesideALightMaze() {
        GameView view(Renderer::Software, nullptr);
        view.resize(800, 600);
        Level level = timed("P .", 60);
        level.colors = {{ColorRole::Background, Rgb{0xf4ecd8}}};
        view.present(Run(RunSpec{{*Course::from({.levels = {level}})}}), 1);
        QCOMPARE(view.grab().toImage().pixelColor(0, 0), look::desk);
    }

    void aDarkMazeDimsItsBackdrop() {
        const auto pictureWith = [](int light) {
            GameView view(Renderer::Software, nullptr);
            view.resize(800, 600);
            Level level = timed('P' + std::string(30, '.'), 60);
            level.scenery = "reef";
            level.rules.overrides[Option::Light] = light;
            view.present(Run(RunSpec{{*Course::from({.levels = {level}}), 1, 1, Countdown::Skip}}), 1);
            return view.grab().toImage();
        };
        const QImage dark = pictureWith(3);
        QVERIFY(qGray(dark.pixel(2, 2)) < qGray(pictureWith(0).pixel(2, 2)));
        // Down through the maze's unseen end, no edge shows.
        for (int y = 270; y < 365; ++y)
            QVERIFY(std::abs(qGray(dark.pixel(700, y)) - qGray(dark.pixel(700, y + 1))) < 8);
    }

    void theClockTurnsUrgentAndThenSaysThatTimeIsUp() {
        GameView view(Renderer::Software, nullptr);
        view.resize(800, 600);
        Run match({{*Course::from({.levels = {timed("P .", 12)}})}, RunKind::Course});
        QCOMPARE(urgentPixelsOf(view, match), 0);
        while (match.state().timeLeft > urgentSeconds * ticksPerSecond)
            match.tick({Direction::Left});
        QVERIFY(urgentPixelsOf(view, match) > 400);
        QVERIFY(view.bannerPlace().isEmpty());
        while (match.state().timeLeft > 0)
            match.tick({Direction::Left});
        view.present(match, 1);
        QVERIFY(!view.bannerPlace().isEmpty());
        match.seek(0);
        QCOMPARE(urgentPixelsOf(view, match), 0);
    }
};

MW_TEST_SUITE(PieceCuesTest)

} // namespace mw

#include "piece_cues_test.moc"
