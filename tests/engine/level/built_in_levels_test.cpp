#include "engine/bots/proof.h"
#include "engine/bots/trials.h"
#include "engine/io/load.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <set>

namespace mw::test {

class BuiltInLevelsTest : public QObject {
    Q_OBJECT

    static std::vector<Level> levels() { return loadFile(builtInCampaignPath)->campaign().levels; }

private slots:
    void everyLevelIsCompleteAndHasNoWarnings() {
        const auto file = loadFile(builtInCampaignPath);
        QVERIFY(file);
        QCOMPARE(file->levels.size(), 12U);
        QCOMPARE(problemKeys(file->unknownKeys), "");
        for (const LoadedLevel& loaded : file->levels) {
            const Level& level = loaded.level;
            QCOMPARE(loaded.file + problemKeys(loaded.problems()), loaded.file);
            QVERIFY2(!level.name.empty() && !level.notes.empty() && !level.colors.empty(), qPrintable(loaded.file));
            QVERIFY2(countOf(level.maze, Tile::Fruit) > 0, qPrintable(loaded.file));
        }
    }

    void eachLevelHasItsOwnNameAndColorsAndEveryPresetIsPlayed() {
        std::set<std::string> names;
        std::set<Rgb> walls;
        std::set<Preset> presets;
        for (const Level& level : levels()) {
            names.insert(level.name);
            walls.insert(level.colors.at(ColorRole::Wall));
            presets.insert(level.rules.preset);
        }
        QCOMPARE(names.size(), 12U);
        QCOMPARE(walls.size(), 12U);
        QCOMPARE(presets.size(), presetInfos().size());
    }

    void ghostsNeverSlowDownNorOutrunThePlayerOverTwoLaps() {
        const Campaign campaign{"", levels()};
        int previous = 0;
        for (int round = 1; round <= 24; ++round) {
            const Level& level = campaign.levels[campaign.indexForRound(round)];
            const int speed = valuesInRound(level, Column::GhostSpeed, round).front();
            QVERIFY2(speed >= previous, level.name.c_str());
            QVERIFY2(speed < valuesInRound(level, Column::PlayerSpeed, round).front(), level.name.c_str());
            previous = speed;
        }
    }

    void everyGhostComesOut() {
        int round = 0;
        for (const Level& level : levels()) {
            TrialGame game(level, ++round);
            game.invulnerable = true;
            for (int index = 0; index < std::ssize(game.state.ghosts()); ++index)
                QVERIFY2(game.reach(index, GhostStatus::Roaming), level.name.c_str());
        }
    }

    void everyLevelCarriesAProofOfItsRound() {
        int round = 0;
        for (const Level& level : levels())
            QVERIFY2(checkSavedProof(level, ++round) == ProofStatus::Holds, level.name.c_str());
    }

    void theRegularBotClearsEverFewerGames() {
        std::vector<double> rates;
        for (const Level& level : levels()) {
            const Stage stage(*Board::from(level), static_cast<int>(rates.size()) + 1);
            rates.push_back(playBatch(stage, {.skill = Skill::Regular, .count = 120}).clearRate());
        }
        QVERIFY(rates.front() > 0.9);
        QVERIFY(rates.back() < 0.3);
        // So few games cannot tell neighbors apart.
        for (std::size_t index = 3; index < rates.size(); ++index)
            QVERIFY2(rates[index] < rates[index - 3], qPrintable(QString::number(index + 1)));
    }

    void theOpenerIsClassicInSizeAndParts() {
        const Maze maze = loadFile(builtInCampaignPath)->levels.front().level.maze;
        QCOMPARE((Cell{maze.width(), maze.height()}), (Cell{28, 31}));
        QCOMPARE(countOf(maze, Tile::Energizer), 4);
        QVERIFY(countOf(maze, Tile::House) > 0 && countOf(maze, Tile::Tunnel) > 0);
        for (const std::string& row : mazeRows(maze))
            QCOMPARE(row, std::string(row.rbegin(), row.rend()));
    }
};

MW_TEST_SUITE(BuiltInLevelsTest)

} // namespace mw::test

#include "built_in_levels_test.moc"
