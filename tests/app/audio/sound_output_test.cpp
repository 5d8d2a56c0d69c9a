#include "app/audio/game_sound.h"
#include "engine/render/moments.h"
#include "tests/app/audio/samples.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace mw {

using namespace test;

/// Listens to what really leaves the program, through a PulseAudio server of the test's own.
class SoundOutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
    TrialGame m_game{twoLanes("P.....")};

    /// All that was played since the last call.
    Samples heardAfter(int milliseconds) {
        QTest::qWait(milliseconds);
        const QByteArray bytes = m_recorder.read(m_recorder.bytesAvailable() / 2 * 2);
        Samples samples(bytes.size() / 2);
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(samples.data()));
        return samples;
    }

    bool isSounding() { return peakOf(heardAfter(200)) > fullScale / 100; }

    bool isQuiet() {
        const Samples samples = heardAfter(200);
        return !samples.empty() && peakOf(samples) == 0;
    }

    static bool deviceIsHeld() {
        QProcess list;
        list.start("pactl", {"list", "short", "sink-inputs"});
        list.waitForFinished();
        return !list.readAllStandardOutput().isEmpty();
    }

    void chompFor(GameSound& sound, int dots) {
        Events events;
        events.add(Event::DotEaten);
        for (; dots > 0; --dots) {
            sound.onTick(m_game.stage, m_game.state, m_game.state, events);
            QTest::qWait(100);
        }
    }

    void startServer() {
        const QString socket = m_folder.filePath("socket");
        QFile::remove(socket);
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=60", "--disable-shm=yes", "-L",
                        "module-null-sink sink_name=test rate=44100 channels=1 format=s16le norewinds=1", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QVERIFY2(m_server.waitForStarted(), "This test needs pulseaudio and pulseaudio-utils.");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 20000);
        m_recorder.start(
            "parec", {"--device=test.monitor", "--rate=44100", "--channels=1", "--format=s16le", "--latency-msec=20"});
        QTRY_VERIFY_WITH_TIMEOUT(isQuiet(), 20000);
    }

    void killServer() {
        for (QProcess* process : {&m_server, &m_recorder}) {
            process->kill();
            process->waitForFinished();
        }
    }

private slots:
    void initTestCase() {
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath("socket").toLocal8Bit());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, m_folder.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_folder.filePath("no-bus"));
        m_server.setProcessEnvironment(environment);
        m_game.run(1);
        startServer();
    }

    void cleanupTestCase() { killServer(); }

    // First, as Qt reconnects on the thread that first asked it for sound, and that ends with its GameSound.
    void soundComesBackAfterTheServerDies() {
        GameSound sound(nullptr);
        const auto chompIsHeard = [&] {
            chompFor(sound, 1);
            return isSounding();
        };
        QTRY_VERIFY_WITH_TIMEOUT(chompIsHeard(), 20000);
        killServer();
        chompFor(sound, 10);
        startServer();
        QVERIFY(QTest::qWaitFor(chompIsHeard, 40000));
    }

    void theJingleArrivesWholeAndTheDeviceIsLetGo() {
        GameSound sound(nullptr);
        sound.apply({.volumePercent = 100});
        QVERIFY(!deviceIsHeld());
        sound.play(Sound::Victory);
        QTRY_VERIFY_WITH_TIMEOUT(deviceIsHeld(), 20000);
        QTRY_VERIFY_WITH_TIMEOUT(!deviceIsHeld(), 20000);

        Mixer mixer;
        mixer.play(Sound::Victory);
        const Samples expected = outputOf(mixer, 2500);
        const Samples heard = heardAfter(200);
        QVERIFY(std::abs(peakOf(heard) - peakOf(expected)) < fullScale / 50);
        // A busy machine may leave a gap, but not many notes' worth.
        QVERIFY(std::abs(cyclesIn(heard) - cyclesIn(expected)) < cyclesIn(expected) / 10);
    }

    void pausingAndMutingSilenceIt() {
        GameSound sound(nullptr);
        chompFor(sound, 1);
        QTRY_VERIFY_WITH_TIMEOUT(isSounding(), 20000);
        sound.stopMusic();
        QTRY_VERIFY_WITH_TIMEOUT(isQuiet(), 20000);
        QTRY_VERIFY_WITH_TIMEOUT(!deviceIsHeld(), 20000);
        sound.onTick(m_game.stage, m_game.state, m_game.state, {});
        QTRY_VERIFY_WITH_TIMEOUT(isSounding(), 20000);

        sound.apply({.muted = true});
        QTRY_VERIFY_WITH_TIMEOUT(isQuiet(), 20000);
        sound.play(Sound::Victory);
        chompFor(sound, 3);
        QVERIFY(isQuiet());
        sound.apply({});
        sound.onTick(m_game.stage, m_game.state, m_game.state, {});
        QTRY_VERIFY_WITH_TIMEOUT(isSounding(), 20000);
    }

    void aNearMissRestsBeforeItSoundsAgain() {
        TrialGame game(twoLanes("P....."));
        GameState previous = game.state;
        game.put(previous.ghosts()[0], {2, 1}, Direction::Right);
        game.put(game.ghost(), {3, 1}, Direction::Right);
        game.state.player.facing = Direction::Left;
        ++game.state.tick;
        GameSound sound(nullptr);
        sound.apply({.musicPercent = 0});
        const auto miss = [&] { sound.onTick(game.stage, previous, game.state, {}); };
        QTRY_VERIFY_WITH_TIMEOUT(isQuiet(), 20000);
        miss();
        QVERIFY(QTest::qWaitFor([this] { return isSounding(); }, 20000));
        QTRY_VERIFY_WITH_TIMEOUT(!deviceIsHeld() && isQuiet(), 20000);
        for (Ticks tick = 1; tick < nearMissCooldownTicks; ++tick)
            miss();
        QCOMPARE(peakOf(heardAfter(600)), 0);
        miss();
        QVERIFY(QTest::qWaitFor([this] { return isSounding(); }, 20000));
    }

    void theTitleThemeWaitsAndObeysItsVolume() {
        GameSound sound(nullptr);
        GameState state = m_game.state;
        sound.onAttractTick(state);
        QTRY_VERIFY_WITH_TIMEOUT(isQuiet(), 20000);
        QVERIFY(!deviceIsHeld());
        state.tick = ticksPerSecond;
        sound.onAttractTick(state);
        QTRY_VERIFY_WITH_TIMEOUT(isSounding(), 20000);
        sound.apply({.musicPercent = 0});
        QTRY_VERIFY_WITH_TIMEOUT(!deviceIsHeld(), 20000);
    }

    void aNewMusicVolumeIsHeardForAMoment() {
        GameSound sound(nullptr);
        sound.play(Sound::Victory);
        QVERIFY(QTest::qWaitFor([this] { return isSounding(); }, 20000));
        QTRY_VERIFY_WITH_TIMEOUT(!deviceIsHeld() && isQuiet(), 20000);
        sound.apply({.musicPercent = 50});
        QVERIFY(QTest::qWaitFor([this] { return isSounding(); }, 20000));
        QTRY_VERIFY_WITH_TIMEOUT(!deviceIsHeld(), 20000);
    }

    void aChangeWaitsForItsMomentButNoLongerThanOneWrite() {
        Speaker speaker;
        speaker.change([](Mixer& mixer) { mixer.play(Sound::Victory); });
        Samples afterChange;
        speaker.change([&](Mixer& mixer) { afterChange = outputOf(mixer, 10); },
                       Speaker::Clock::now() + std::chrono::hours(1));

        Mixer mixer;
        mixer.play(Sound::Victory);
        outputOf(mixer, 40);
        QCOMPARE(afterChange, outputOf(mixer, 10));
    }

    void withNoServerEffectsAreDroppedRatherThanSavedUp() {
        killServer();
        Speaker speaker;
        const auto isSilent = [&] {
            bool silent = false;
            speaker.change([&](Mixer& mixer) { silent = mixer.isSilent(); });
            return silent;
        };
        speaker.change([](Mixer& mixer) { mixer.play(Sound::Victory); });
        QTRY_VERIFY(isSilent());
    }
};

MW_TEST_SUITE(SoundOutputTest)

} // namespace mw

#include "sound_output_test.moc"
