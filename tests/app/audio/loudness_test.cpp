#include "app/play/settings.h"
#include "app/shell/playable.h"
#include "engine/run/run.h"
#include "engine/scene/cues.h"
#include "tests/app/audio/samples.h"
#include "tests/support/suite.h"

#include <QFile>

#include <cmath>
#include <numbers>

namespace mw {

using namespace test;

/// Measures whole mixes. With SOUND_RECORDINGS set to a folder, it leaves them there as raw 16-bit samples.
class LoudnessTest : public QObject {
    Q_OBJECT

    static Mixer mixerFor(const Settings& settings) {
        Mixer mixer;
        mixer.setVolume(settings.volumePercent);
        mixer.setMusicVolume(settings.musicPercent);
        return mixer;
    }

    /// The autopilot's first minute in the campaign.
    static Samples minuteOfPlay(const Settings& settings) {
        Mixer mixer = mixerFor(settings);
        Run match({{*loadCourse(builtInCampaignPath), 1, 1}, RunKind::Attract});
        constexpr std::size_t perTick = sampleRate / ticksPerSecond;
        Samples samples(perTick * ticksPerSecond * 60);
        for (std::size_t at = 0; at < samples.size(); at += perTick) {
            const Events events = match.tick({Direction::None});
            mixer.setMusic(musicFor(match.stage(), match.state()));
            for (const Sound sound : effectsFor(match.stage(), match.previous(), match.state(), events))
                mixer.play(sound);
            mixer.render(std::span(samples).subspan(at, perTick));
        }
        return samples;
    }

    static double energyOf(const Samples& samples) {
        double sum = 0;
        for (const double sample : samples)
            sum += sample * sample;
        return sum;
    }

    static double rmsDecibelsOf(const Samples& samples) {
        return decibelsOf(std::sqrt(energyOf(samples) / static_cast<double>(samples.size())));
    }

    /// The share of the energy that passes a second-order Butterworth high-pass at 500 Hz, as a laptop's speaker might.
    static double highShareOf(const Samples& samples) {
        const double tuning = 2 * std::sin(std::numbers::pi * 500 / sampleRate);
        double low = 0;
        double band = 0;
        double lowEnergy = 0;
        for (const double sample : samples) {
            low += tuning * band;
            band += tuning * (sample - low - std::numbers::sqrt2 * band);
            lowEnergy += low * low;
        }
        return 1 - lowEnergy / energyOf(samples);
    }

    static void report(const Samples& samples) {
        qInfo("%.1f dBFS RMS, peak %.1f dBFS, %.0f%% above 500 Hz", rmsDecibelsOf(samples), decibelsOf(peakOf(samples)),
              100 * highShareOf(samples));
        if (!qEnvironmentVariableIsSet("SOUND_RECORDINGS"))
            return;
        QFile file(qEnvironmentVariable("SOUND_RECORDINGS") + '/' + QTest::currentTestFunction() + ".s16");
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2);
    }

private slots:
    void playCarriesOnSmallSpeakers() {
        const Samples samples = minuteOfPlay({});
        report(samples);
        QVERIFY(std::abs(rmsDecibelsOf(samples) + 20) < 1.5);
        QVERIFY(highShareOf(samples) > 0.5);
    }

    void playAtFullVolumeHasHeadroomAndNoClicks() {
        const Samples samples = minuteOfPlay({.volumePercent = 100, .musicPercent = 100});
        report(samples);
        QVERIFY(decibelsOf(peakOf(samples)) < -1);
        QVERIFY2(clickOf(samples) < audibleClick, qPrintable(QString::number(clickOf(samples))));
    }

    void theTitleThemeIsALittleQuieterThanPlay() {
        Mixer mixer = mixerFor({});
        mixer.setMusic(titleTheme());
        const Samples samples = outputOf(mixer, 13714);
        report(samples);
        QVERIFY(std::abs(rmsDecibelsOf(samples) + 22) < 2);
        QVERIFY(highShareOf(samples) > 0.5);
    }

    void allSamplesTogetherAreShort() {
        std::size_t music = 0;
        for (int layer = 0; layer < layerCount; ++layer) {
            const Arrangement& arrangement = arrangementOf(static_cast<Layer>(layer));
            music += arrangement.phraseCount * arrangement.phraseLength;
            // Or it would drift against the chords.
            QCOMPARE(32 * samplesPerBeat % (arrangement.order.size() * arrangement.phraseLength), 0U);
        }
        std::size_t effects = 0;
        for (int sound = 0; sound < soundCount; ++sound)
            effects += synthesize(notesOf(static_cast<Sound>(sound))).size();
        qInfo("%zu s of music, %zu s of effects", music / sampleRate, effects / sampleRate);
        QVERIFY((music + effects) / sampleRate < 48);
    }
};

MW_TEST_SUITE(LoudnessTest)

} // namespace mw

#include "loudness_test.moc"
