#include "engine/render/theme.h"
#include "engine/scene/effects.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw {

class CuesTest : public QObject {
    Q_OBJECT

    template <typename Kind>
    static std::optional<Kind> firstOf(const std::vector<Figure>& figures) {
        for (const Figure& figure : figures)
            if (const Kind* sprite = std::get_if<Kind>(&figure.sprite))
                return *sprite;
        return std::nullopt;
    }

    static std::vector<Figure> shown(LastingEffects& lasting, const test::TrialGame& game) {
        std::vector<Figure> figures;
        lasting.watch(game.stage, game.state);
        lasting.addPopUpsTo(figures, game.board().maze());
        return figures;
    }

    /// The most changes in any one second, as `left` counts down from `from`. A flash is two changes.
    template <typename IsLit>
    static int mostChanges(Ticks& left, Ticks from, int speedPercent, IsLit isLit) {
        std::vector<Ticks> changes;
        bool wasLit = false;
        int most = 0;
        for (left = from; left >= 0; --left) {
            if (std::exchange(wasLit, isLit()) != isLit())
                changes.push_back(left);
            std::erase_if(changes, [&](Ticks at) { return (at - left) * 100 > ticksPerSecond * speedPercent; });
            most = std::max(most, static_cast<int>(changes.size()));
        }
        return most;
    }

private slots:
    void nothingFlashesMoreThanThreeTimesASecond() {
        test::TrialGame game(test::housedRing());
        GameState& state = game.state;
        state.phase = Phase::Cleared;
        for (int speed = 50; speed <= 150; ++speed) {
            for (const bool enabled : {true, false}) {
                const Flashing flashing{enabled, speed};
                const int ghosts = mostChanges(state.frightLeft, game.stage.tuning.fright, speed,
                                               [&] { return flashing.lightsGhosts(game.stage, state); });
                const int walls =
                    mostChanges(state.phaseLeft, clearedTicks, speed, [&] { return flashing.lightsWalls(state); });
                QVERIFY2(ghosts <= 6 && walls <= 6, qPrintable(QString::number(speed)));
                QCOMPARE(ghosts > 0, enabled);
                QCOMPARE(walls > 0, enabled);
            }
        }
    }

    void aRingCountsDownInPlaceOfFlashes() {
        test::TrialGame game(test::housedRing());
        QVERIFY(game.reach(Event::EnergizerEaten, Direction::Left));
        const auto ring = [&](bool flashes) {
            return firstOf<RingSprite>(figuresOf(game.stage, game.state, game.state, 1, {flashes}));
        };
        QVERIFY(!ring(true));
        QVERIFY(ring(false) == RingSprite{RingSprite::steps});
        game.state.frightLeft = game.stage.tuning.fright / 2;
        QVERIFY(ring(false) == RingSprite{RingSprite::steps / 2});
    }

    void anEatenFruitShowsItsPointsUntilTimeTurnsBack() {
        test::TrialGame game(test::oneLane(".F  P"));
        game.state.fruit = {.left = 500, .shown = 1};
        const GameState start = game.state;
        LastingEffects lasting;
        QVERIFY(game.ticksUntil([&] { return !shown(lasting, game).empty(); }) > 0);
        QCOMPARE(game.count(Event::FruitEaten), 1);
        QVERIFY(firstOf<PointsSprite>(shown(lasting, game)) == PointsSprite{game.stage.tuning.fruitPoints});
        game.state = start;
        QVERIFY(shown(lasting, game).empty());
    }

    void aFruitThatRunsOutShowsNothing() {
        test::TrialGame game(test::oneLane(".F  P"));
        game.state.fruit = {.left = 1, .shown = 1};
        LastingEffects lasting;
        shown(lasting, game);
        game.run(1);
        QVERIFY(shown(lasting, game).empty());
    }

    void anExtraLifeShowsForAWhile() {
        test::TrialGame game(test::oneLane("  .P    ."));
        game.state.score = game.stage.rules.extraLifeAt - 1;
        LastingEffects lasting;
        QVERIFY(game.ticksUntil([&] { return firstOf<ExtraLifeSprite>(shown(lasting, game)).has_value(); }) > 0);
        QVERIFY(lasting.showsExtraLife());
        QCOMPARE(game.ticksUntil([&] { return shown(lasting, game).empty(); }), LastingEffects::lifetime);
    }

    void aRoundFadesInAndPlayIsClear() {
        test::TrialGame game(test::housedRing());
        QCOMPARE(veilOf(game.state), 0.0);
        startRound(game.stage, game.state);
        QVERIFY(veilOf(game.state) > 0.5);
        game.run(ticksPerSecond / 2);
        QCOMPARE(veilOf(game.state), 0.0);
    }

    void legibleThemesIgnoreALevelsColors() {
        Level level;
        level.colors[ColorRole::Wall] = Rgb{0x010203};
        QCOMPARE(defaultTheme().withColorsOf(level).wall, QColor(1, 2, 3));
        for (const char* id : {"colorblind", "contrast"}) {
            const Theme theme = loadTheme(id).value_or(Theme{});
            QVERIFY(theme.withColorsOf(level) == theme);
            QCOMPARE(theme.ghostColor(Personality::Hunter, Rgb{0x010203}), theme.ghosts[0]);
        }
    }
};

MW_TEST_SUITE(CuesTest)

} // namespace mw

#include "cues_test.moc"
