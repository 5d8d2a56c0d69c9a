#include "engine/formats/packing.h"
#include "engine/formats/replay_file.h"
#include "engine/level/generator/generator.h"
#include "tests/support/level_builders.h"
#include "tests/support/played_timeline.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace mw {

class ReplayFileTest : public QObject {
    Q_OBJECT

    const Replay m_replay =
        recordOf(test::playedTimeline({*Course::from({.levels = {test::housedRing()}}), 3, ~Seed{0}}, 700, true));
    const QByteArray m_file = *writeReplay(m_replay);
    const QByteArray m_header = m_file.left(12);
    const QByteArray m_body = unpack(m_file.mid(12).chopped(4), 100'000).value_or(QByteArray());

    static QByteArray sealed(const QByteArray& header, const QByteArray& body) {
        const QByteArray bytes = header + pack(body);
        QByteArray checksum(4, 0);
        qToBigEndian(checksumOf(bytes), checksum.data());
        return bytes + checksum;
    }

    static QString refusalOf(const QByteArray& bytes) {
        const auto replay = readReplay(bytes);
        return replay ? QString() : replay.error().cause;
    }

private slots:
    void aReplayComesBackWhole() {
        const auto replay = readReplay(m_file);
        QVERIFY(replay);
        QVERIFY(replay->inputs == m_replay.inputs);
        QVERIFY(replay->setup.course->campaign() == m_replay.setup.course->campaign());
        QVERIFY(!playBack(*replay).divergesAt);
    }

    void everyCutAndEveryChangedByteIsRefused() {
        for (qsizetype place = 0; place < m_file.size(); ++place) {
            QByteArray changed = m_file;
            changed[place] = static_cast<char>(~m_file[place]);
            const QString expected = place < 8 ? "not a Mazewright replay" : "damaged";
            QVERIFY(refusalOf(changed).contains(expected));
            QVERIFY(refusalOf(m_file.left(place)).contains(expected));
        }
    }

    void newerVersionsAreRefusedByName() {
        QVERIFY(refusalOf(sealed(QByteArray(m_header).replace(9, 1, "\x63"), m_body)).contains("format (99)"));
        QVERIFY(refusalOf(sealed(QByteArray(m_header).replace(11, 1, "\x63"), m_body)).contains("rules (version 99)"));
    }

    void nonsenseUnderAGoodChecksumIsRefused() {
        QCOMPARE(refusalOf(sealed(m_header, m_body)), QString());
        // The round, the number of ticks, and the first input.
        for (const int place : {8, 17, 21})
            for (const char* value : {"\x7f", "\xff"})
                QVERIFY(refusalOf(sealed(m_header, QByteArray(m_body).replace(place, 1, value))).contains("damaged"));
        QVERIFY(refusalOf(sealed(m_header, m_body.left(30))).contains("damaged"));
        QVERIFY(refusalOf(sealed(m_header, QByteArray(m_body).replace(".P.", "..."))).contains("cannot be played"));
    }

    void unpackingStopsAtTheLimit() {
        const QByteArray bytes(5000, 'a');
        QVERIFY(unpack(pack(bytes), 5000) == bytes);
        QVERIFY(unpack(pack({}), 0) == QByteArray());
        QVERIFY(!unpack(pack(bytes), 4999));
        QVERIFY(!unpack(pack("understated").left(4) + pack(bytes).mid(4), 5000));
    }

    void whatCouldNotBeReadIsNotWritten() {
        Replay replay = m_replay;
        replay.inputs.resize(maxReplayTicks + 1);
        QVERIFY(!writeReplay(replay));
    }

    void aRoundOfTheEndlessRunIsSmall() {
        const auto course = *Course::from(generateCampaign(5));
        const QByteArray bytes = *writeReplay(recordOf(test::playedTimeline({course}, 7200)));
        QVERIFY(bytes.size() < 16'000);
        const auto replay = readReplay(bytes);
        QVERIFY(!playBack(*replay).divergesAt);
        const Round later = replay->lastRound + 15;
        QVERIFY(replay->setup.course->stageFor(later).board->level() == course->stageFor(later).board->level());
    }

    /// These files are never recorded again: they stand for the ones that players have kept.
    void storedGamesStillPlay_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"modern", "arcade", "skittish", "simple", "pathfinder", "campaign", "pieces", "pieces-pathfinder"})
            QTest::newRow(name) << name;
    }

    void storedGamesStillPlay() {
        QFETCH(QString, name);
        const auto replay =
            loadReplay(QString(MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/replays/%1.mwreplay").arg(name));
        QVERIFY(replay);
        Playback playback = playBack(*replay);
        QCOMPARE(playback.divergesAt.value_or(-1), -1);
        std::vector missing{Event::EnergizerEaten, Event::GhostEaten, Event::Caught, Event::RoundStarted};
        if (name.startsWith("pieces"))
            missing = {Event::KeyTaken, Event::Teleported, Event::TimeUp, Event::GhostEaten};
        while (!playback.timeline.isAtEnd()) {
            const Events events = playback.timeline.replayTick();
            std::erase_if(missing, [&](Event event) { return events.has(event); });
        }
        QVERIFY(missing.empty());
    }

    void storedGamesOnLevelsThatCannotBeWonStillPlay() {
        for (const QString name : {"short-time", "two-cellars"}) {
            const auto replay = loadReplay(MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/replays/" + name + ".mwreplay");
            QVERIFY(replay);
            QVERIFY(!Course::from(replay->setup.course->campaign()));
            QVERIFY(!playBack(*replay).divergesAt);
        }
    }
};

MW_TEST_SUITE(ReplayFileTest)

} // namespace mw

#include "replay_file_test.moc"
