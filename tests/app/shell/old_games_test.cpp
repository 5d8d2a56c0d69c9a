#include "app/shell/run/run_file.h"
#include "app/shell/store/maze_record.h"
#include "engine/formats/replay_file.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mw {

/// Runs and best clears that were stored before they named a version of the rules.
class OldGamesTest : public QObject {
    Q_OBJECT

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
        Run run = Run::of(old.setup, Purpose::Play, isHard ? Difficulty::Hard : Difficulty::Normal);
        for (const Input& input : old.inputs)
            run.match.tick(input.held);
        QJsonObject json = QJsonDocument::fromJson(writeRun(run, packLevels(run.course->campaign()))).object();
        json.remove("rules");

        const auto kept = readRun(QJsonDocument(json).toJson());
        QVERIFY(kept);
        QCOMPARE(hashOf(kept->match.timeline().game()), old.lastHash);
        QVERIFY(readRun(writeRun(*kept, packLevels(kept->course->campaign()))));
        QCOMPARE(kept->again().match.setup().rules, newestRules);
    }

    void aBestClearKeepsItsRules() {
        QJsonObject entry;
        improveRecord(entry, {{true}, 1}, {.moves = {Direction::Up}, .rules = newestRules});
        QCOMPARE(readBestClear(entry)->rules, newestRules);
        QJsonObject clear = entry["best_clear"].toObject();
        clear.remove("rules");
        QCOMPARE(readBestClear({{"best_clear", clear}})->rules, 2);
    }
};

MW_TEST_SUITE(OldGamesTest)

} // namespace mw

#include "old_games_test.moc"
