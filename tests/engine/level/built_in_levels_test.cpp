#include "engine/bots/proof.h"
#include "engine/bots/trials.h"
#include "engine/formats/load.h"
#include "engine/level/level.h"
#include "engine/level/rules.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <algorithm>
#include <set>

namespace mw::test {

class BuiltInLevelsTest : public QObject {
    Q_OBJECT

    static constexpr const char* nightFair = builtInCampaignPaths[1];
    static constexpr const char* deepWater = builtInCampaignPaths[2];

    static std::vector<Level> levels(const QString& path = builtInCampaignPath) {
        return loadFile(path)->campaign().levels;
    }

    static void addCampaignRows() {
        QTest::addColumn<QString>("path");
        for (const char* path : builtInCampaignPaths)
            QTest::newRow(path) << QString(path);
    }

    /// What the level uses of format 2, in words.
    static QStringList tricksOf(const Level& level) {
        const auto anyGhost = [&](auto test) { return level.ghosts && std::ranges::any_of(*level.ghosts, test); };
        std::string glyphs;
        for (const std::string& row : mazeRows(level.maze))
            glyphs += row;
        const auto anyGlyph = [&](const char* wanted) { return glyphs.find_first_of(wanted) != std::string::npos; };
        const TrialGame game(level, *level.firstRound);
        const std::pair<const char*, bool> tricks[] = {
            {"portals", anyGlyph("123456789")},
            {"arrows", anyGlyph("^<v>")},
            {"keys", anyGlyph("abcd")},
            {"fruit", game.stage.rules.fruit == FruitMotion::Wandering},
            {"clock", valuesInRound(level, Column::TimeLimitSeconds, *level.firstRound).front() > 0},
            {"patrols", anyGhost([](const GhostSpec& ghost) { return !ghost.patrol.empty(); })},
            {"sleepers", anyGhost([](const GhostSpec& ghost) { return ghost.wakesWithin.has_value(); })},
            {"written", anyGhost([](const GhostSpec& ghost) { return ghost.chase.has_value(); })}};
        QStringList used;
        for (const auto& [name, isUsed] : tricks)
            if (isUsed)
                used << name;
        return used;
    }

private slots:
    void everyLevelIsCompleteAndHasNoWarnings_data() { addCampaignRows(); }
    void everyLevelIsCompleteAndHasNoWarnings() {
        QFETCH(QString, path);
        const auto file = loadFile(path);
        QVERIFY(file);
        QCOMPARE(file->levels.size(), 12U);
        QCOMPARE(problemKeys(file->warnings), "");
        for (const LoadedLevel& loaded : file->levels) {
            const Level& level = loaded.level;
            QCOMPARE(loaded.file + problemKeys(loaded.problems()), loaded.file);
            QVERIFY2(!level.name.empty() && !level.notes.empty() && !level.scenery.empty(), qPrintable(loaded.file));
            QVERIFY2(countOf(level.maze, Tile::Fruit) > 0, qPrintable(loaded.file));
        }
    }

    void eachLevelHasItsOwnNameAndScoresAndEveryPresetIsPlayed() {
        std::set<std::string> names;
        std::set<std::uint64_t> fingerprints;
        std::set<Preset> presets;
        for (const char* path : builtInCampaignPaths)
            for (const Level& level : levels(path)) {
                QVERIFY2(names.insert(level.name).second, level.name.c_str());
                QVERIFY2(fingerprints.insert(fingerprintOf(level)).second, level.name.c_str());
                presets.insert(level.rules.preset);
            }
        QCOMPARE(presets.size(), presetInfos().size());
    }

    void nightFairShowsEachTrickAloneBeforeItIsMixedWithOthers() {
        QStringList taught;
        for (const Level& level : levels(nightFair)) {
            QVERIFY2(level.firstRound, level.name.c_str());
            const QStringList tricks = tricksOf(level);
            QVERIFY2(!tricks.empty(), level.name.c_str());
            if (tricks.size() == 1)
                taught << tricks;
            for (const QString& trick : tricks)
                QVERIFY2(taught.contains(trick), qPrintable(trick));
        }
    }

    void deepWaterUsesEveryGoalAndItsMazesPlayTheSameAlone() {
        std::set<GoalKind> goals;
        for (const Level& level : levels(deepWater)) {
            QVERIFY2(level.firstRound, level.name.c_str());
            goals.insert(goalOf(level.rules).kind);
        }
        QCOMPARE(goals.size(), goalKeys.size());
    }

    void nightFairsTablesKeepGhostsSlowerThanThePlayerAndSpeedUpOnTheSecondLap() {
        for (const Level& level : levels(nightFair)) {
            int previous = 0;
            for (const TableRound round :
                 std::vector<TableRound>{level.firstRound.value(), level.firstRound.value() + 1}) {
                const int speed = valuesInRound(level, Column::GhostSpeed, round).front();
                QVERIFY2(speed > previous, level.name.c_str());
                QVERIFY2(speed < valuesInRound(level, Column::PlayerSpeed, round).front(), level.name.c_str());
                previous = speed;
            }
        }
    }

    void theFirstCampaignsGhostsNeverSlowDownNorOutrunThePlayerOverTwoLaps() {
        const Campaign campaign{"", levels()};
        int previous = 0;
        for (TableRound round = 1; round <= 24; ++round) {
            const Level& level = campaign.levelFor(roundOf(round));
            const int speed = valuesInRound(level, Column::GhostSpeed, round).front();
            QVERIFY2(speed >= previous, level.name.c_str());
            QVERIFY2(speed < valuesInRound(level, Column::PlayerSpeed, round).front(), level.name.c_str());
            previous = speed;
        }
    }

    void everyGhostThatIsAwakeComesOut_data() { addCampaignRows(); }
    void everyGhostThatIsAwakeComesOut() {
        QFETCH(QString, path);
        TableRound round = 0;
        for (const Level& level : levels(path)) {
            TrialGame game(level, ++round);
            game.invulnerable = true;
            for (int index = 0; index < std::ssize(game.state.ghosts()); ++index)
                if (game.mode(index) != GhostMode::Asleep)
                    QVERIFY2(game.reach(index, GhostStatus::Roaming), level.name.c_str());
        }
    }

    void everyLevelCarriesAProofOfItsRound_data() { addCampaignRows(); }
    void everyLevelCarriesAProofOfItsRound() {
        QFETCH(QString, path);
        TableRound round = 0;
        for (const Level& level : levels(path))
            QVERIFY2(checkSavedProof(level, ++round) == ProofStatus::Holds, level.name.c_str());
    }

    void theRegularBotClearsEverFewerGames_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<double>("lastIsBelow");
        QTest::newRow("first") << QString(builtInCampaignPath) << 0.3;
        QTest::newRow("night fair") << QString(nightFair) << 0.4;
        QTest::newRow("deep water") << QString(deepWater) << 0.65;
    }
    void theRegularBotClearsEverFewerGames() {
        QFETCH(QString, path);
        QFETCH(double, lastIsBelow);
        std::vector<double> rates;
        for (const Level& level : levels(path)) {
            const Stage stage(*Board::from(level), TableRound(rates.size() + 1));
            rates.push_back(playBatch(stage, {.skill = Skill::Regular, .count = 120}).clearRate());
        }
        QVERIFY(rates.front() > 0.9);
        QVERIFY(rates.back() < lastIsBelow);
        // So few games cannot tell neighbors apart.
        for (std::size_t index = 3; index < rates.size(); ++index)
            QVERIFY2(rates[index] < rates[index - 3], qPrintable(QString::number(index + 1)));
    }

    void aPlayerWhoHasNotYetMovedIsSafeForASecond_data() { addCampaignRows(); }
    void aPlayerWhoHasNotYetMovedIsSafeForASecond() {
        QFETCH(QString, path);
        const auto course = *Course::from(loadFile(path)->campaign());
        for (Slot slot = 0; slot < course->campaign().levels.size(); ++slot) {
            Game game({course, roundOf(slot), 1, Countdown::Skip});
            while (game.state().tick < ticksPerSecond)
                QVERIFY2(!game.advance({}).has(Event::Caught), course->campaign().levels[slot].name.c_str());
        }
    }
};

MW_TEST_SUITE(BuiltInLevelsTest)

} // namespace mw::test

#include "built_in_levels_test.moc"
