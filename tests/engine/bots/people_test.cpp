#include "engine/bots/people.h"
#include "engine/formats/packing.h"
#include "engine/formats/replay_file.h"
#include "engine/level/ramp.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QDataStream>
#include <QTemporaryDir>

namespace mw {

class PeopleTest : public QObject {
    Q_OBJECT

    /// Going right clears it. Whoever stands still is caught.
    static Level lane(const std::string& name, const std::string& dots = "..") {
        const std::string wall(dots.size() + 12, '#');
        Level level = test::levelFromRows({wall, "#P" + dots + "         #", wall},
                                          {test::ghostOn({static_cast<int>(dots.size()) + 10, 1})});
        level.name = name;
        return level;
    }

    static Timeline played(const Campaign& campaign, Direction held, Ticks ticks, Seed seed = 1) {
        Timeline game({*Course::from(campaign), 1, seed});
        while (game.now() < ticks)
            game.play({held});
        return game;
    }

    /// To the end of the first maze.
    static Timeline won(const Campaign& campaign) {
        Timeline game({*Course::from(campaign)});
        while (game.game().state().phase != Phase::Cleared && game.now() < minute)
            game.play({Direction::Right});
        return game;
    }

    static Timeline lost(const Campaign& campaign, Seed seed = 1) {
        return played(campaign, Direction::Left, minute, seed);
    }

    static People peopleOf(std::vector<Timeline> games) {
        People people;
        people.add(playedGames("friend", std::move(games)));
        return people;
    }

    static constexpr Ticks minute = 60 * ticksPerSecond;
    const Campaign m_pair{"Pair", {lane("One"), lane("Two", "...")}};

private slots:
    void countsClearsDeathsAndRoutes() {
        const People people = peopleOf({won(m_pair), lost(m_pair)});
        const PeopleResults results = people.resultsOn(m_pair, 0, TableRound(1));
        QCOMPARE(results.current.games, 2);
        QCOMPARE(results.current.clears, 1);
        QCOMPARE(results.current.kills[0], 3);
        QVERIFY(results.current.meanClearSeconds() < 1.0);
        QCOMPARE((results.trail.walked[{2, 1}].visits), 1);
        QCOMPARE(results.trail.deaths.size(), 3U);
        for (const Death& death : results.trail.deaths) {
            QCOMPARE(death.cell, (Cell{1, 1}));
            QCOMPARE(people.games()[death.game]->timeline.gameAt(death.tick).state().phase, Phase::Dying);
        }
        QCOMPARE(people.resultsOn(m_pair, 1, TableRound(2)).trail.attempts, 0);
    }

    void aGameSavedTwiceCountsOnce() {
        const People people =
            peopleOf({played(m_pair, Direction::Left, 200), lost(m_pair), lost(m_pair), lost(m_pair, 2)});
        QCOMPARE(people.games().size(), 2U);
        QCOMPARE(people.resultsOn(m_pair, 0, TableRound(1)).current.deaths, 6);
    }

    void followsALevelThatWasMovedRenamedOrEdited() {
        const People people = peopleOf({lost(m_pair)});
        const Campaign moved{"Other", {lane("Two", "..."), lane("Renamed")}};
        QCOMPARE(people.resultsOn(moved, 0, TableRound(1)).trail.attempts, 0);
        QCOMPARE(people.resultsOn(moved, 1, TableRound(2)).current.games, 1);

        const PeopleResults edited = people.resultsOn(Campaign::of(lane("One", "....")), 0, TableRound(1));
        QCOMPARE(edited.current.games, 0);
        QCOMPARE(edited.older.games, 1);
        QVERIFY(edited.trail.deaths.front().isOlder);
    }

    void anotherDifficultyIsDrawnButNotCounted() {
        const PeopleResults results = peopleOf({lost(hardened(m_pair))}).resultsOn(m_pair, 0, TableRound(1));
        QCOMPARE(results.current.games + results.older.games, 0);
        QCOMPARE(results.uncounted, 1);
        QVERIFY(!results.trail.deaths.empty());
    }

    void namesFilesOfOtherLevels() {
        const People people = peopleOf({lost(m_pair)});
        QVERIFY(people.strangersTo(m_pair).empty());
        QCOMPARE(people.strangersTo(Campaign::of(lane("Far", "......"))), std::vector<std::string>{"friend"});
    }

    void refusesAGameThatDiverges() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.mwreplay");
        Replay replay = recordOf(lost(m_pair));
        QVERIFY(!saveFile(path, *writeReplay(replay)));
        QCOMPARE(replayFilesIn({folder.path()}), QStringList(path));
        QCOMPARE(loadGames(path)->size(), 1U);
        ++replay.hashes[2];
        QVERIFY(!saveFile(path, *writeReplay(replay)));
        QVERIFY(loadGames(path).error().text().contains("game.mwreplay: This replay diverges"));
    }

    void aSmallFileCannotFillTheMemoryWithGames() {
        Level huge = lane("Huge");
        huge.maze = Maze(maxMazeSide, maxMazeSide, Tile::Wall);
        huge.maze[Cell{1, 1}] = Tile::Start;
        huge.maze[Cell{2, 1}] = Tile::Dot;
        huge.ghosts->clear();
        const auto gamesReadOf = [](const Level& level, int count) {
            const Replay replay = recordOf(played(Campaign::of(level), Direction::Left, 1));
            const auto sealed = [](QByteArray bytes) {
                const quint32 checksum = checksumOf(bytes);
                QDataStream(&bytes, QIODevice::Append) << checksum;
                return bytes;
            };
            const QByteArray head = QByteArray::fromStdString(replayHeadOf(replay.setup, Campaign::of(level)));
            QByteArray earlier = sealed(head + pack(QByteArray::fromStdString(replayBodyOf(replay))));
            const auto size = static_cast<quint32>(earlier.size());
            QDataStream(&earlier, QIODevice::Append) << size;
            return readGames(sealed(writeReplay(replay)->chopped(4) + earlier.append("MWREPLAY").repeated(count - 1)))
                ->size();
        };
        QCOMPARE(gamesReadOf(lane("Small"), 500), 500U);
        QCOMPARE(gamesReadOf(huge, 500), 63U);
    }
};

MW_TEST_SUITE(PeopleTest)

} // namespace mw

#include "people_test.moc"
