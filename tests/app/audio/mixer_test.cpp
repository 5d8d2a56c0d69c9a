#include "engine/scene/scene.h"
#include "tests/app/audio/samples.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw {

using namespace test;

class MixerTest : public QObject {
    Q_OBJECT

    static void verifyClean(const Samples& samples) {
        QVERIFY(peakOf(samples) > fullScale / 25);
        QVERIFY(peakOf(samples) < fullScale * 89 / 100);
        QVERIFY2(clickOf(samples) < audibleClick, qPrintable(QString::number(clickOf(samples))));
    }

    static Samples fanfareAt(int volumePercent) {
        Mixer mixer;
        mixer.setVolume(volumePercent);
        mixer.play(Sound::Victory);
        return outputOf(mixer, 500);
    }

private slots:
    void aCutOffToneCountsAsAClick() {
        Samples samples = fanfareAt(100);
        std::fill(std::ranges::max_element(samples), samples.end(), 0);
        QVERIFY(clickOf(samples) > audibleClick);
    }

    void aSmallJumpInLoudSoundCountsAsAClick() {
        Samples samples = fanfareAt(100);
        QVERIFY(clickOf(samples) < audibleClick);
        for (std::int16_t& sample : std::span(samples).subspan(samples.size() / 2))
            sample += fullScale / 100;
        QVERIFY(clickOf(samples) > audibleClick);
    }

    void aLoudBrightToneIsNoClick() {
        const Waveform tone = synthesize({{0, 0.3, 105, 0.9, Timbre::Reed}, {0.3, 0.3, 84, 0.8, Timbre::Reed}});
        Samples samples;
        for (const float sample : tone)
            samples.push_back(static_cast<std::int16_t>(sample * fullScale));
        QVERIFY(peakOf(samples) > fullScale / 2);
        QVERIFY(clickOf(samples) < audibleClick / 4);
    }

    void everySoundIsCleanAndEnds() {
        for (int sound = 0; sound < soundCount; ++sound) {
            Mixer mixer;
            mixer.play(static_cast<Sound>(sound));
            verifyClean(outputOf(mixer, 2500));
            QVERIFY(mixer.isSilent());
        }
    }

    void everyLayerRepeatsCleanly() {
        for (int index = 0; index < layerCount; ++index) {
            Mixer mixer;
            mixer.setMusic(layersOf({static_cast<Layer>(index)}));
            Samples samples = outputOf(mixer, 14500);
            mixer.setMusic({});
            appendOutput(mixer, 50, samples);
            verifyClean(samples);
            QVERIFY(mixer.isSilent());
        }
    }

    void aLayerJoinsWhereTheMusicHasGotTo() {
        const Layers chase = layersOf({Layer::Bass, Layer::Chase});
        Mixer steady;
        steady.setMusic(chase);
        outputOf(steady, 2400);
        Mixer changing;
        Samples samples;
        for (const Layers layers : {titleTheme(), layersOf({Layer::Fright}), layersOf({Layer::Scatter}), chase}) {
            changing.setMusic(layers);
            appendOutput(changing, 600, samples);
        }
        verifyClean(samples);
        QVERIFY(outputOf(changing, 1000) == outputOf(steady, 1000));
    }

    void theMusicHasAVolumeOfItsOwn() {
        const auto themeAt = [](int percent) {
            Mixer mixer;
            mixer.setMusicVolume(percent);
            mixer.setMusic(titleTheme());
            outputOf(mixer, 100);
            return peakOf(outputOf(mixer, 500));
        };
        QVERIFY(themeAt(60) > fullScale / 10 && std::abs(themeAt(30) - themeAt(60) / 2) <= 1);
        Mixer mixer;
        mixer.setMusicVolume(0);
        mixer.setMusic(titleTheme());
        QVERIFY(mixer.isSilent());
        mixer.play(Sound::Victory);
        QVERIFY(outputOf(mixer, 500) == fanfareAt(100));
    }

    void aPileOfSoundsIsCleanEvenWhenInterrupted() {
        Mixer mixer;
        mixer.setMusic(layersOf({Layer::Drums, Layer::Bass, Layer::Chase, Layer::LastDots}));
        Samples samples;
        for (const int milliseconds : {17, 17, 130, 411, 53, 290}) {
            for (const Sound sound : {Sound::ChompUp, Sound::Energizer, Sound::GhostEaten, Sound::ExtraLife})
                mixer.play(sound);
            appendOutput(mixer, milliseconds, samples);
            mixer.setVolume(milliseconds == 411 ? 10 : 100);
        }
        mixer.fadeOut();
        appendOutput(mixer, 50, samples);
        verifyClean(samples);
        QVERIFY(mixer.isSilent());
    }

    void volumeScalesTheOutput() {
        QVERIFY(std::abs(peakOf(fanfareAt(16)) - peakOf(fanfareAt(64)) / 4) <= 1);
        QCOMPARE(peakOf(fanfareAt(0)), 0);
    }

    void evenEverythingAtOnceStaysUnderTheCeiling() {
        Mixer mixer;
        mixer.setMusic(Layers().set());
        for (int sound = 0; sound < soundCount; ++sound)
            mixer.play(static_cast<Sound>(sound));
        verifyClean(outputOf(mixer, 1000));
    }

    void theMusicFollowsTheGame() {
        using enum Layer;
        TrialGame game(twoLanes("P....."));
        game.run(1);
        const auto heard = [&game] { return musicFor(game.stage, game.state); };
        QVERIFY(heard() == layersOf({Drums, Bass, Scatter}));
        game.state.waves.index = 1;
        QVERIFY(heard() == layersOf({Drums, Bass, Chase}));
        game.state.frightLeft = 60;
        QVERIFY(heard() == layersOf({Drums, Fright}));
        game.ghost().status = GhostStatus::Eyes;
        QVERIFY(heard() == layersOf({Drums, Fright, Eyes}));
        while (game.state.dots.left() > 1)
            game.state.dots.remove(game.state.dots.left() - 1);
        QVERIFY(heard() == layersOf({Drums, Fright, LastDots}));
        game.state.phase = Phase::GhostEaten;
        QVERIFY(heard() == layersOf({Drums}));
        game.state.phase = Phase::Dying;
        QVERIFY(heard().none());
    }

    void theGhostChainClimbs() {
        TrialGame game(twoLanes("P....."));
        Events events;
        events.add(Event::GhostEaten);
        const auto cyclesOfGhost = [&](int eaten) {
            game.state.ghostsEatenThisFright = eaten;
            Mixer mixer;
            mixer.play(effectsFor(game.stage, game.state, game.state, events).at(0));
            return cyclesIn(outputOf(mixer, 1000));
        };
        for (int eaten = 2; eaten <= 4; ++eaten)
            QVERIFY(cyclesOfGhost(eaten) > cyclesOfGhost(eaten - 1) * 11 / 10);
        QCOMPARE(cyclesOfGhost(9), cyclesOfGhost(4));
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
