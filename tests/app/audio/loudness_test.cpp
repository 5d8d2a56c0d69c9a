#include "app/play/settings.h"
#include "engine/formats/load.h"
#include "engine/run/run.h"
#include "engine/scene/scene.h"
#include "tests/app/audio/samples.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace mw {

using namespace test;

/// Measures whole mixes. With SOUND_RECORDINGS set to a folder, it leaves them there as raw 16-bit samples.
class LoudnessTest : public QObject {
    Q_OBJECT

    static void addSceneries() {
        QTest::addColumn<QString>("scenery");
        for (QDirIterator file(":/sceneries", {"music.json"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString scenery = file.next().section('/', -2, -2);
            QTest::newRow(qPrintable(scenery)) << scenery;
        }
    }

    static Arrangement arrangementOfRow() {
        QFETCH(QString, scenery);
        return loadArrangement(arrangementNumberOf(scenery.toStdString()));
    }

    static Mixer mixerFor(const Settings& settings) {
        Mixer mixer;
        mixer.setVolume(settings.volumePercent);
        mixer.setMusicVolume(settings.musicPercent);
        return mixer;
    }

    /// The autopilot's first minute in the campaign.
    static Samples minuteOfPlay(const Settings& settings) {
        Mixer mixer = mixerFor(settings);
        mixer.setArrangement(arrangementOfRow());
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
        QFile file(qEnvironmentVariable("SOUND_RECORDINGS") + '/' + QTest::currentTestFunction() +
                   QTest::currentDataTag() + ".s16");
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2);
    }

private slots:
    void playCarriesOnSmallSpeakers_data() { addSceneries(); }
    void playCarriesOnSmallSpeakers() {
        const Samples samples = minuteOfPlay({});
        report(samples);
        QVERIFY(std::abs(rmsDecibelsOf(samples) + 20) < 1.5);
        QVERIFY(highShareOf(samples) > 0.5);
    }

    void playAtFullVolumeHasHeadroomAndNoClicks_data() { addSceneries(); }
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

    void eachTuneIsAsLoudAsNeons_data() { addSceneries(); }
    void eachTuneIsAsLoudAsNeons() {
        const auto musicOf = [](const Arrangement& arrangement, Layers layers) {
            Mixer mixer = mixerFor({});
            mixer.setArrangement(arrangement);
            mixer.setMusic(layers);
            return outputOf(mixer, 8000);
        };
        for (const Layers layers : {layersOf({Layer::Drums, Layer::Bass, Layer::Scatter}),
                                    layersOf({Layer::Drums, Layer::Bass, Layer::Chase, Layer::LastDots}),
                                    layersOf({Layer::Drums, Layer::Fright, Layer::Eyes})}) {
            const Samples own = musicOf(arrangementOfRow(), layers);
            const Samples neon = musicOf(loadArrangement(), layers);
            report(own);
            QCOMPARE(own == neon, QTest::currentDataTag() == QByteArray("neon"));
            QVERIFY(std::abs(rmsDecibelsOf(own) - rmsDecibelsOf(neon)) < 2);
            QVERIFY(highShareOf(own) > 0.4);
        }
    }

    void anotherArrangementTakesOverWithoutAClick() {
        Mixer mixer;
        mixer.setMusic(layersOf({Layer::Bass, Layer::Chase}));
        Samples samples = outputOf(mixer, 330);
        mixer.setArrangement(loadArrangement(arrangementNumberOf("vault")));
        for (int part = 0; part < 30; ++part)
            appendOutput(mixer, 15, samples);
        QVERIFY(clickOf(samples) < audibleClick);
        QVERIFY(peakOf(outputOf(mixer, 500)) > fullScale / 10);
    }

    void theMusicIsWellWrittenAndShort_data() { addSceneries(); }
    void theMusicIsWellWrittenAndShort() {
        const Arrangement arrangement = arrangementOfRow();
        const MusicPart& bass = arrangement[ordinal(Layer::Bass)];
        const QRegularExpression steps(R"(^([A-G]\d|\.)( ([A-G]\d|\.|(?<!\. )-))*$)");
        std::size_t music = 0;
        for (std::size_t layer = 0; layer < arrangement.size(); ++layer) {
            const auto& [instrument, length, phrases, order] = arrangement[layer];
            QVERIFY(instrument.timbre <= Timbre::Pipe && length > 0 && std::ranges::max(order) < phrases.size());
            for (const std::string& phrase : phrases)
                QVERIFY2(steps.match(QString::fromStdString(phrase)).hasMatch(), phrase.c_str());
            if (layer == ordinal(Layer::Title))
                continue;
            music += phrases.size() * length;
            // Or it would drift against the chords.
            QCOMPARE(bass.order.size() * bass.phraseLength % (order.size() * length), 0U);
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
