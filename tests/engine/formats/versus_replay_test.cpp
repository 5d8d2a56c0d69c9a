#include "engine/formats/files.h"
#include "engine/formats/packing.h"
#include "engine/formats/replay_file.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace mw::test {

class VersusReplayTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype headerBytes = 12;

    /// Three people who press keys at random.
    static Replay playedMatch() {
        GameSetup setup{*Course::from({.levels = {withGhostsForVersus(housedRing(), 3)}})};
        setup.versus = VersusSetup{3, 1500};
        Timeline timeline(setup);
        Random random(1);
        Input input;
        while (timeline.now() < 36'000 && timeline.game().state().versus.winner < 0) {
            if (timeline.now() % 7 == 0) {
                const int seat = random.below(3);
                input.seats[seat] = static_cast<Direction>(random.below(5));
            }
            timeline.play(input);
        }
        return recordOf(timeline);
    }

    static QByteArray bodyOf(const QByteArray& file) {
        return unpack(file.mid(headerBytes).chopped(4), maxFileBytes).value();
    }

    static QString refusalOf(const QByteArray& header, const QByteArray& body) {
        const QByteArray bytes = header + pack(body);
        QByteArray checksum(4, 0);
        qToBigEndian(checksumOf(bytes), checksum.data());
        const auto replay = readReplay(bytes + checksum);
        return replay ? QString() : replay.error().cause;
    }

    static Result<Replay, FileError> stored(const QString& name) {
        return loadReplay(MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/replays/" + name + ".mwreplay");
    }

private slots:
    void aMatchComesBackWhole() {
        const Replay played = playedMatch();
        const QByteArray file = *writeReplay(played);
        QCOMPARE(file.mid(8, 4).toHex(), "00020002");
        const auto replay = readReplay(file);
        QVERIFY(replay);
        QVERIFY(replay->setup.versus == played.setup.versus);
        QVERIFY(replay->inputs == played.inputs);
        QVERIFY(!playBack(*replay).divergesAt);
    }

    void anyOtherGameKeepsFormatOne() {
        const auto replay = stored("modern");
        QVERIFY(replay && !replay->setup.versus);
        const QByteArray kept = *readFile(MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/replays/modern.mwreplay");
        const QByteArray written = *writeReplay(*replay);
        QCOMPARE(written.left(headerBytes), kept.left(headerBytes));
        QCOMPARE(bodyOf(written), bodyOf(kept));
    }

    void nonsenseUnderAGoodChecksumIsRefused() {
        const QByteArray file = *writeReplay(playedMatch());
        const QByteArray header = file.left(headerBytes);
        const QByteArray body = bodyOf(file);
        QCOMPARE(refusalOf(header, body), QString());
        // The seats, the goal's sign, and the first input of the last seat.
        for (const auto& [place, value] : {std::pair{21, "\x01"}, {21, "\x05"}, {22, "\xff"}, {34, "\x05"}})
            QVERIFY(refusalOf(header, QByteArray(body).replace(place, 1, value)).contains("damaged"));
        QVERIFY(refusalOf(QByteArray(header).replace(11, 1, "\x01"), body).contains("damaged"));
    }

    /// These files are never recorded again: they stand for the ones that players have kept.
    void aStoredMatchStillPlays() {
        const auto replay = stored("versus");
        QVERIFY(replay);
        Playback playback = playBack(*replay);
        QCOMPARE(playback.divergesAt.value_or(-1), -1);
        bool isCaughtByPerson = false;
        while (!playback.timeline.isAtEnd())
            if (playback.timeline.replayTick().has(Event::Caught) && playback.timeline.game().state().versus.taken > 0)
                isCaughtByPerson = true;
        QVERIFY(isCaughtByPerson);
        QVERIFY(playback.timeline.game().state().versus.winner >= 0);
    }

    void aStoredGameWithWrittenGhostsStillPlays() {
        const auto replay = stored("written-ghosts");
        QVERIFY(replay);
        QVERIFY(std::ranges::any_of(replay->setup.course->stageFor(1).board->ghosts(), &BoardGhost::hasOwnBehavior));
        QCOMPARE(playBack(*replay).divergesAt.value_or(-1), -1);
    }
};

MW_TEST_SUITE(VersusReplayTest)

} // namespace mw::test

#include "versus_replay_test.moc"
