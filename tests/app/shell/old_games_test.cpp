#include "app/shell/run/run_keeper.h"
#include "app/shell/store/profile_json.h"
#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mw {

/// Runs and best clears that were stored before they named a version of the rules.
class OldGamesTest : public QObject {
    Q_OBJECT

    Profile m_profile;

    QByteArray fileOf(const Run& run) {
        return writeRun(run, RunKeeper(m_profile).summaryOf(run), packLevels(run.spec().campaign()));
    }

private slots:
    void aKeptRunGoesOnAsItWasPlayed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isHard");
        QTest::newRow("a patrol that strays") << "stray-patrol" << false;
        QTest::newRow("a level that cannot be won") << "two-cellars" << true;
    }

    void aKeptRunGoesOnAsItWasPlayed() {
        QFETCH(QString, name);
        QFETCH(bool, isHard);
        const Replay old = *loadReplay(MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/replays/" + name + ".mwreplay");
        Run run = Run({old.setup, RunKind::Course, isHard ? Difficulty::Hard : Difficulty::Normal});
        for (const Input& input : old.inputs)
            run.tick(input);
        QJsonObject json = QJsonDocument::fromJson(fileOf(run)).object();
        json.remove("rules");

        const auto kept = readRun(QJsonDocument(json).toJson(), m_profile);
        QVERIFY(kept);
        QCOMPARE(hashOf(kept->timeline().game()), old.lastHash);
        QVERIFY(readRun(fileOf(*kept), m_profile));
        QCOMPARE(kept->spec().again(1).game.rules, newestRules);
    }

    void aRelaxedRunOfRelease2GoesOnAsItWas() {
        Run run(RunSpec{{*loadCourse(builtInCampaignPath)}});
        for (Ticks tick = 0; tick < 600; ++tick)
            run.tick({Direction::Left});
        QJsonObject json = QJsonDocument::fromJson(fileOf(run)).object();
        for (const char* key : {"leg", "continues", "deaths_in_retries", "maze_slowed"})
            json.remove(key);
        json["version"] = 1;
        json["difficulty"] = 0;

        const auto kept = readRun(QJsonDocument(json).toJson(), m_profile);
        QVERIFY(kept && kept->state() == run.state() && !kept->isRanked());
        const auto retried = readRun(fileOf(kept->continued(1)), m_profile);
        QVERIFY(retried->timeline().setup().course->campaign() == run.spec().campaign());
        QCOMPARE(retried->spec().again(1).difficulty, Difficulty::Relaxed);
    }

    void aBestClearKeepsItsRules() {
        QJsonObject entry;
        improveRecord(entry, {{true}, Mark{1}}, {.moves = {Direction::Up}, .rules = newestRules});
        QCOMPARE(readBestClear(entry)->rules, newestRules);
        QJsonObject clear = entry["best_clear"].toObject();
        clear.remove("rules");
        QCOMPARE(readBestClear({{"best_clear", clear}})->rules, 2);
    }
};

MW_TEST_SUITE(OldGamesTest)

} // namespace mw

#include "old_games_test.moc"
