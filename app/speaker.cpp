// The speaker: the program that mixes and plays sound, and the only one that calls Qt Multimedia. When a sound server
// dies, freezes or is missing, Qt's calls can block for ever, crash, or never connect again, and only a new process
// mends all that. So the speaker ends at any trouble, and when its input closes.
#include "app/audio/mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMediaDevices>
#include <QTimer>
#include <QVersionNumber>

#include <atomic>
#include <cstdlib>
#include <iostream>
#include <thread>
#include <utility>

namespace mw {
namespace {

constexpr qint64 bytesPerSample = sizeof(std::int16_t);
/// 80 ms. Qt's default lags audibly, and 50 ms or less plays nothing while reporting no error.
constexpr qint64 sinkBufferBytes = sampleRate * 80 / 1000 * bytesPerSample;
/// PipeWire keeps only part of the buffer queued, and longer intervals leave gaps on a busy machine.
constexpr std::chrono::milliseconds feedInterval{15};
/// Longer than the buffer, so that a sound's end is heard before the device closes.
constexpr std::chrono::milliseconds silenceBeforeClosing{500};
/// A device that is waking up may take nothing for almost this long.
constexpr std::chrono::milliseconds stallLimit{2000};

/// Runs no destructor, since Qt's wait for the sound server.
[[noreturn]] void endSpeaker(int exitCode) {
    std::_Exit(exitCode);
}

/// Feeds a mixer to the default sound device, which it holds open only while there is something to hear.
class Speaker : public QObject {
public:
    Speaker() {
        m_feeding.setTimerType(Qt::PreciseTimer);
        m_feeding.callOnTimeout(this, &Speaker::feed);
        m_resting.callOnTimeout(this, [this] { m_hasProgressed = true; });
        m_resting.start(stallLimit / 2);
    }

    void obey(SpeakerOrder order, int value) {
        switch (order) {
        case SpeakerOrder::Play:
            if (value >= 0 && value < soundCount)
                m_mixer.play(static_cast<Sound>(value));
            break;
        case SpeakerOrder::SetMusic:
            m_mixer.setMusic(Layers(value));
            break;
        case SpeakerOrder::SetVolume:
            m_mixer.setVolume(value);
            break;
        case SpeakerOrder::SetMusicVolume:
            m_mixer.setMusicVolume(value);
            break;
        case SpeakerOrder::FadeOut:
            m_mixer.fadeOut();
            break;
        case SpeakerOrder::SetArrangement:
            m_mixer.setArrangement(loadArrangement(value));
            break;
        }
        if (!m_sink && !m_mixer.isSilent())
            openDevice();
    }

    /// For another thread. A call that blocks, a frozen server and a stream that the server ended all look the same:
    /// nothing more is written.
    void waitForStall() {
        do
            std::this_thread::sleep_for(stallLimit);
        while (m_hasProgressed.exchange(false));
    }

private:
    using Clock = std::chrono::steady_clock;

    void openDevice() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            endSpeaker(EXIT_FAILURE);
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = new QAudioSink(device, format, this);
        m_sink->setBufferSize(sinkBufferBytes);
        m_output = m_sink->start();
        if (m_output == nullptr)
            endSpeaker(EXIT_FAILURE);
        m_lastSound = Clock::now();
        m_hasProgressed = true;
        m_resting.stop();
        m_feeding.start(feedInterval);
    }

    void closeDevice() {
        m_feeding.stop();
        m_resting.start();
        // stop() would wait for the buffer to drain, which a suspended device never does.
        m_sink->reset();
        // Deleting a sink runs the event loop in Qt 6.4, where the next order may open another.
        std::exchange(m_sink, nullptr)->deleteLater();
    }

    void feed() {
        if (m_sink->state() == QAudio::StoppedState)
            endSpeaker(EXIT_FAILURE);
        if (!m_mixer.isSilent())
            m_lastSound = Clock::now();
        if (Clock::now() - m_lastSound > silenceBeforeClosing) {
            closeDevice();
        } else if (const qint64 count = m_sink->bytesFree() / bytesPerSample; count > 0) {
            m_samples.resize(count);
            m_mixer.render(m_samples);
            if (m_output->write(reinterpret_cast<const char*>(m_samples.data()), count * bytesPerSample) > 0)
                m_hasProgressed = true;
        }
    }

    Mixer m_mixer;
    QAudioSink* m_sink = nullptr;
    /// Belongs to the sink.
    QIODevice* m_output = nullptr;
    QTimer m_feeding;
    /// Runs while the device is closed, when having nothing to write is no stall.
    QTimer m_resting;
    std::vector<std::int16_t> m_samples;
    Clock::time_point m_lastSound;
    std::atomic<bool> m_hasProgressed = true;
};

} // namespace
} // namespace mw

int main(int argc, char** argv) {
    using namespace mw;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("mazewright");
    // Newer Qt keeps our buffer to itself and asks the server for 23 ms, which leaves gaps on a busy machine.
    if (QLibraryInfo::version() >= QVersionNumber(6, 9))
        qputenv("PULSE_LATENCY_MSEC", "60");
    Speaker speaker;
    // Both ways of ending have a thread of their own, since Qt may block the event loop.
    const std::thread reader([&speaker] {
        for (int order = 0, value = 0; std::cin >> order >> value;)
            QMetaObject::invokeMethod(&speaker, [&speaker, order, value] { speaker.obey(SpeakerOrder(order), value); });
        endSpeaker(EXIT_SUCCESS);
    });
    const std::thread watchdog([&speaker] {
        speaker.waitForStall();
        endSpeaker(EXIT_FAILURE);
    });
    endSpeaker(QCoreApplication::exec());
}
