#include "engine/bots/autopilot.h"
#include "engine/bots/trials.h"
#include "engine/level/generator/generator.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <array>
#include <cmath>
#include <vector>

namespace mw::test {

/// Designers act on the bots' clear rates, so the rates must put levels and bots in the right order.
class BotRankingTest : public QObject {
    Q_OBJECT

    using Clears = std::array<int, allSkills.size()>;
    static constexpr int games = 60;

    static Level withGhosts(const Level& level, int speed, int frightSeconds) {
        return tuned(level, {{Column::GhostSpeed, {speed}},
                             {Column::ElroySpeed, {speed + 5, speed + 10}},
                             {Column::FrightSeconds, {frightSeconds * thousandths}}});
    }

    static Clears clearsOf(const Level& level) {
        const Stage stage(*Board::from(level), 1);
        Clears clears{};
        for (const Skill skill : allSkills)
            clears[ordinal(skill)] = playBatch(stage, {.skill = skill, .count = games}).clears;
        return clears;
    }

    /// Whether `high` is above `low` by more than three standard errors.
    static bool isClearlyAbove(int high, int low) {
        const double rate = (high + low) / (2.0 * games);
        return high - low > 3 * std::sqrt(2 * games * rate * (1 - rate));
    }

    static void checkOrder(const std::vector<Level>& easiestFirst) {
        std::vector<Clears> curve;
        for (const Level& level : easiestFirst) {
            const Clears clears = clearsOf(level);
            for (std::size_t bot = 0; bot < clears.size(); ++bot) {
                QVERIFY2(bot == 0 || !isClearlyAbove(clears[bot - 1], clears[bot]), "a weaker bot does better");
                for (const Clears& easier : curve)
                    QVERIFY2(!isClearlyAbove(clears[bot], easier[bot]), "a harder level rates easier");
            }
            curve.push_back(clears);
        }
        const std::size_t regular = ordinal(Skill::Regular);
        QVERIFY(curve.front()[regular] > curve.back()[regular]);
    }

    static void addPresets() {
        QTest::addColumn<int>("preset");
        for (int preset = 0; preset < std::ssize(presetInfos()); ++preset)
            QTest::addRow("preset %d", preset) << preset;
    }

    static Level generated(int preset) {
        Level level = generateLevel(preset + 1, 28, 31);
        level.rules.preset = static_cast<Preset>(preset);
        level.table.clear();
        return level;
    }

    static Direction firstChoice(const Level& level, Habits habits = {}) {
        const TrialGame game(level);
        return Autopilot(1, habits).steer(game.stage, game.state);
    }

    /// The nearer dot lies towards the ghost.
    static Level corridorWith(const GhostSpec& ghost) {
        return levelFromRows(
            {"##############################", "#.                P.         #", "##############################"},
            {ghost});
    }

private slots:
    void fasterGhostsAreNeverEasier_data() { addPresets(); }
    void fasterGhostsAreNeverEasier() {
        QFETCH(int, preset);
        const Level level = generated(preset);
        checkOrder({withGhosts(level, 65, 6), withGhosts(level, 85, 6), withGhosts(level, 105, 6)});
    }

    void aShorterFrightIsNeverEasier_data() { addPresets(); }
    void aShorterFrightIsNeverEasier() {
        QFETCH(int, preset);
        const Level level = generated(preset);
        checkOrder({withGhosts(level, 75, 10), withGhosts(level, 75, 4), withGhosts(level, 75, 0)});
    }

    void theExpertKeepsItsLeadAgainstFastGhosts() {
        const Clears clears = clearsOf(withGhosts(generated(0), 100, 6));
        QVERIFY(isClearlyAbove(clears[ordinal(Skill::Expert)], clears[ordinal(Skill::Regular)]));
    }

    void tellsApartSpeedsThatRoundToTheSameTicks() {
        // Both take 6 ticks for a tile, to the nearest tick.
        const auto choiceAt = [](int speed) {
            const Level level = corridorWith(ghostOn({23, 1}, Direction::Left, Personality::Ambusher));
            return firstChoice(withGhosts(level, speed, 0), {.sight = 1});
        };
        QCOMPARE(choiceAt(100), Direction::Right);
        QCOMPARE(choiceAt(104), Direction::Left);
    }

    void heedsAGhostsOwnSpeed() {
        GhostSpec ghost = ghostOn({24, 1}, Direction::Left, Personality::Ambusher);
        QCOMPARE(firstChoice(corridorWith(ghost), {.sight = 1}), Direction::Right);
        ghost.speed = 200;
        QCOMPARE(firstChoice(corridorWith(ghost), {.sight = 1}), Direction::Left);
    }

    void fearsASleeperOnlyOnceItIsDisturbed() {
        GhostSpec ghost = ghostOn({21, 1});
        ghost.wakesWithin = 2;
        QCOMPARE(firstChoice(corridorWith(ghost)), Direction::Right);
        ghost.wakesWithin = 3;
        QCOMPARE(firstChoice(corridorWith(ghost)), Direction::Left);
    }

    void chasesPreyOnlyAsFarAsItsGreed() {
        TrialGame game(corridorWith(ghostOn({13, 1})));
        game.state.ghostSlots[0].frightened = true;
        game.state.frightLeft = 6 * ticksPerSecond;
        QCOMPARE(Autopilot(1, {.greed = 5}).steer(game.stage, game.state), Direction::Left);
        QCOMPARE(Autopilot(1, {.greed = 4}).steer(game.stage, game.state), Direction::Right);
    }
};

MW_TEST_SUITE(BotRankingTest)

} // namespace mw::test

#include "bot_ranking_test.moc"
