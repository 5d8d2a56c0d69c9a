#include "app/audio/game_sound.h"
#include "engine/scene/moments.h"
#include "tests/app/audio/sound_server.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw {

using namespace test;

/// Listens to what really leaves the program.
class SoundOutputTest : public QObject {
    Q_OBJECT

    SoundServer m_server{ServerKind::PulseAudio};
    TrialGame m_game{twoLanes("P.....")};

    /// An effect that was wrongly played before would be heard with the chime.
    void verifyOnlyAChimeIsHeard(GameSound& sound) {
        sound.play(Sound::MenuChoose);
        QVERIFY(soundsLike(m_server.recordUntilLetGo(), Sound::MenuChoose));
    }

private slots:
    void initTestCase() {
        m_game.run(1);
        QVERIFY(m_server.start());
    }

    void init() { QVERIFY(m_server.fallsSilent()); }

    void pausingAndMutingSilenceIt() {
        GameSound sound(nullptr);
        const auto tick = [&] { sound.onTick(m_game.stage, m_game.state, m_game.state, {}); };
        QVERIFY(m_server.hearsSound(tick));
        sound.stopMusic();
        QVERIFY(m_server.fallsSilent());
        QVERIFY(m_server.hearsSound(tick));

        sound.apply({.muted = true});
        QVERIFY(m_server.fallsSilent());
        sound.play(Sound::Victory);
        tick();
        sound.apply({.volumePercent = 100});
        verifyOnlyAChimeIsHeard(sound);
        QVERIFY(m_server.hearsSound(tick));
    }

    void aNearMissRestsBeforeItSoundsAgain() {
        TrialGame game(twoLanes("P....."));
        GameState previous = game.state;
        game.put(previous.ghosts()[0], {2, 1}, Direction::Right);
        game.put(game.ghost(), {3, 1}, Direction::Right);
        game.state.player().facing = Direction::Left;
        ++game.state.tick;
        GameSound sound(nullptr);
        sound.apply({.volumePercent = 100, .musicPercent = 0});
        const auto miss = [&] { sound.onTick(game.stage, previous, game.state, {}); };
        miss();
        QVERIFY(soundsLike(m_server.recordUntilLetGo(), Sound::NearMiss));
        for (Ticks tick = 1; tick < nearMissCooldownTicks; ++tick)
            miss();
        verifyOnlyAChimeIsHeard(sound);
        miss();
        QVERIFY(soundsLike(m_server.recordUntilLetGo(), Sound::NearMiss));
    }

    void theTitleThemeWaitsAndObeysItsVolume() {
        GameSound sound(nullptr);
        sound.apply({.volumePercent = 100});
        GameState state = m_game.state;
        sound.onAttractTick(state);
        verifyOnlyAChimeIsHeard(sound);
        state.tick = ticksPerSecond;
        QVERIFY(m_server.hearsSound([&] { sound.onAttractTick(state); }));
        sound.apply({.musicPercent = 0});
        QVERIFY(m_server.fallsSilent());
    }

    void aNewMusicVolumeIsHeardForAMoment() {
        GameSound sound(nullptr);
        sound.apply({.volumePercent = 100});
        verifyOnlyAChimeIsHeard(sound);
        sound.apply({.musicPercent = 50});
        QVERIFY(peakOf(m_server.recordUntilLetGo()) > audibleLevel);
    }
};

MW_TEST_SUITE(SoundOutputTest)

} // namespace mw

#include "sound_output_test.moc"
