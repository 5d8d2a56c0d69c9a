#include "app/audio/cues.h"
#include "tests/app/audio/samples.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw {

using namespace test;

class MixerTest : public QObject {
    Q_OBJECT

    static constexpr int audibleClick = fullScale / 50;

    static void verifyClean(const Samples& samples) {
        QVERIFY(peakOf(samples) > fullScale / 25);
        QVERIFY(peakOf(samples) < fullScale * 96 / 100);
        QVERIFY2(clickOf(samples) < audibleClick, qPrintable(QString::number(clickOf(samples))));
    }

    static Samples startJingleAt(int volumePercent) {
        Mixer mixer;
        mixer.setVolume(volumePercent);
        mixer.play(Sound::Start);
        return outputOf(mixer, 500);
    }

private slots:
    void aCutOffToneCountsAsAClick() {
        Samples samples = startJingleAt(100);
        std::fill(std::ranges::max_element(samples), samples.end(), 0);
        QVERIFY(clickOf(samples) > audibleClick);
    }

    void everySoundIsCleanAndEnds() {
        for (int sound = 0; sound < soundCount; ++sound) {
            Mixer mixer;
            mixer.play(static_cast<Sound>(sound));
            verifyClean(outputOf(mixer, 2000));
            QVERIFY(mixer.isSilent());
        }
    }

    void backdropsRepeatAndChangeCleanly() {
        Mixer mixer;
        Samples samples;
        for (const Backdrop& backdrop :
             {Backdrop{Sound::Siren}, {Sound::Siren, 2}, {Sound::Fright}, {Sound::Eyes}, {Sound::Siren, 1.3}}) {
            mixer.setBackdrop(backdrop);
            appendOutput(mixer, 1510, samples);
            QVERIFY(!mixer.isSilent());
        }
        mixer.setBackdrop(std::nullopt);
        appendOutput(mixer, 50, samples);
        verifyClean(samples);
        QVERIFY(mixer.isSilent());
    }

    void everythingAtOnceIsCleanEvenWhenInterrupted() {
        Mixer mixer;
        Samples samples;
        for (const int milliseconds : {17, 17, 130, 411, 53, 290}) {
            for (int sound = 0; sound < soundCount; ++sound)
                mixer.play(static_cast<Sound>(sound));
            appendOutput(mixer, milliseconds, samples);
            mixer.setVolume(milliseconds == 411 ? 10 : 100);
        }
        mixer.fadeOut();
        appendOutput(mixer, 50, samples);
        verifyClean(samples);
        QVERIFY(mixer.isSilent());
    }

    void volumeScalesTheOutput() {
        QVERIFY(std::abs(peakOf(startJingleAt(50)) - peakOf(startJingleAt(100)) / 4) <= 1);
        QCOMPARE(peakOf(startJingleAt(0)), 0);
    }

    void theSirenRisesAsTheDotsGo() {
        TrialGame game(twoLanes("P....."));
        int cyclesBefore = 0;
        for (int dot = 0; dot < 4; ++dot) {
            QVERIFY(game.reach(Event::DotEaten, Direction::Right));
            Mixer mixer;
            mixer.setBackdrop(backdropFor(game.stage, game.state));
            const int cycles = cyclesIn(outputOf(mixer, 2000));
            QVERIFY(cycles > cyclesBefore);
            cyclesBefore = cycles;
        }
    }

    void theBackdropFollowsTheGhosts() {
        TrialGame game(twoLanes("P....."));
        game.run(1);
        const auto heard = [&game] { return backdropFor(game.stage, game.state); };
        QCOMPARE(heard().value().sound, Sound::Siren);
        game.state.frightLeft = 60;
        QCOMPARE(heard().value().sound, Sound::Fright);
        game.ghost().status = GhostStatus::Eyes;
        QCOMPARE(heard().value().sound, Sound::Eyes);
        game.state.phase = Phase::Dying;
        QVERIFY(!heard());
    }

    void chompsAlternate() {
        TrialGame game(twoLanes("P....."));
        Events events;
        events.add(Event::DotEaten);
        QVERIFY(effectsFor(game.stage, game.state, game.state, events) == std::vector{Sound::ChompUp});
        game.state.dots.remove(0);
        QVERIFY(effectsFor(game.stage, game.state, game.state, events) == std::vector{Sound::ChompDown});
    }
};

MW_TEST_SUITE(MixerTest)

} // namespace mw

#include "mixer_test.moc"
