#include "app/audio/game_sound.h"
#include "tests/app/audio/sound_server.h"
#include "tests/support/suite.h"

Q_DECLARE_METATYPE(mw::test::ServerKind)

namespace mw {

using namespace test;

/// Does to each kind of sound server what happens to real ones.
class SoundRecoveryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SoundServer> m_server;

    bool musicIsHeard(GameSound& sound) {
        GameState title;
        title.tick = ticksPerSecond;
        return m_server->hearsSound([&] { sound.onAttractTick(title); });
    }

    static void startSpeakerWithMusic(QProcess& speaker) {
        speaker.start(MAZEWRIGHT_PROGRAM "-speaker");
        speaker.write(
            QString("%1 %2\n").arg(static_cast<int>(SpeakerOrder::SetMusic)).arg(titleTheme().to_ulong()).toLatin1());
    }

    /// -1 for a process that crashes or does not end.
    static int exitCodeOf(QProcess& process) {
        const bool hasEnded = SoundServer::waitFor([&] { return process.state() == QProcess::NotRunning; });
        return hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<ServerKind>("kind");
        QTest::newRow("PulseAudio") << ServerKind::PulseAudio;
        QTest::newRow("PipeWire") << ServerKind::PipeWire;
    }

    void init() {
        QFETCH_GLOBAL(ServerKind, kind);
        m_server = std::make_unique<SoundServer>(kind);
    }

    void cleanup() { m_server.reset(); }

    void soundBeginsWhenAServerAppearsAndNothingWasSavedUp() {
        GameSound sound(nullptr);
        sound.apply({.volumePercent = 100});
        sound.play(Sound::Victory);
        QVERIFY(SoundServer::waitFor([&] { return sound.findChild<QProcess*>()->state() == QProcess::NotRunning; }));
        sound.play(Sound::Victory);
        QVERIFY(m_server->start());
        QVERIFY(SoundServer::waitFor([&] {
            sound.play(Sound::GameOver);
            return sound.findChild<QProcess*>()->state() != QProcess::NotRunning;
        }));
        QVERIFY(soundsLike(m_server->recordUntilLetGo(), Sound::GameOver));
    }

    void soundComesBackAfterTheServerRestartsOrEndsTheStream() {
        QVERIFY(m_server->start());
        GameSound sound(nullptr);
        QVERIFY(musicIsHeard(sound));
        m_server->kill();
        QVERIFY(m_server->start());
        QVERIFY(musicIsHeard(sound));
        QVERIFY(m_server->endStream());
        QVERIFY(musicIsHeard(sound));
    }

    void aFrozenServerHoldsUpNeitherPlayNorQuitting() {
        QVERIFY(m_server->start());
        auto sound = std::make_unique<GameSound>(nullptr);
        QVERIFY(musicIsHeard(*sound));
        m_server->freeze();
        // This speaker blocks inside Qt, and the game's finds no room to write. Both give up.
        QProcess blocked;
        startSpeakerWithMusic(blocked);
        QCOMPARE(exitCodeOf(blocked), EXIT_FAILURE);
        const auto* speaker = sound->findChild<QProcess*>();
        QVERIFY(SoundServer::waitFor([&] { return speaker->state() == QProcess::NotRunning; }));
        m_server->thaw();
        QVERIFY(m_server->fallsSilent());
        QVERIFY(musicIsHeard(*sound));

        m_server->freeze();
        const auto id = static_cast<pid_t>(speaker->processId());
        sound.reset();
        QCOMPARE(kill(id, 0), -1);
    }

    void theSpeakerEndsWithAGameThatWasKilled() {
        QVERIFY(m_server->start());
        QProcess speaker;
        startSpeakerWithMusic(speaker);
        QVERIFY(m_server->hearsSound([] {}));
        speaker.closeWriteChannel();
        QCOMPARE(exitCodeOf(speaker), EXIT_SUCCESS);
    }
};

MW_TEST_SUITE(SoundRecoveryTest)

} // namespace mw

#include "sound_recovery_test.moc"
