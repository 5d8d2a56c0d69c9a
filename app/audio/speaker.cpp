#include "app/audio/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <algorithm>
#include <thread>
#include <utility>

namespace mw {
namespace {

constexpr qint64 bytesPerSample = sizeof(std::int16_t);
/// 80 ms. Qt's default lags audibly, and 50 ms or less plays nothing while reporting no error.
constexpr qint64 sinkBufferBytes = sampleRate * 80 / 1000 * bytesPerSample;
/// PulseAudio lets us queue 60 ms of the buffer, so a write may be 20 ms late without leaving a gap.
constexpr std::chrono::milliseconds feedInterval{40};
/// Longer than the buffer, so that a sound's end is heard before the device closes.
constexpr std::chrono::milliseconds silenceBeforeClosing{500};

} // namespace

Speaker::Speaker() : m_feeding(new QTimer(this)) {
    connect(m_feeding, &QTimer::timeout, this, &Speaker::feed);
}

Speaker::~Speaker() {
    closeDevice();
}

void Speaker::change(const std::function<void(Mixer&)>& edit, Clock::time_point askedAt) {
    if (m_sink != nullptr)
        mixUpTo(std::clamp<Clock::duration>(askedAt - m_lastFeed, {}, feedInterval) * sampleRate /
                std::chrono::seconds(1));
    edit(m_mixer);
    if (!m_sink && !m_mixer.isSilent())
        openDevice();
}

void Speaker::openDevice() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        m_mixer.dropEffects();
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = new QAudioSink(device, format, this);
    m_sink->setBufferSize(sinkBufferBytes);
    m_output = m_sink->start();
    m_lastFeed = m_lastSound = Clock::now();
    m_feeding->start();
}

void Speaker::closeDevice() {
    m_feeding->stop();
    // Qt 6.4 aborts if it is still to feed a sink that was deleted without being stopped.
    if (m_sink != nullptr)
        m_sink->stop();
    delete std::exchange(m_sink, nullptr);
    m_mixer.dropEffects();
    m_samples.clear();
}

void Speaker::mixUpTo(std::size_t count) {
    if (const std::size_t mixed = m_samples.size(); mixed < count) {
        m_samples.resize(count);
        m_mixer.render(std::span(m_samples).subspan(mixed));
    }
}

void Speaker::feed() {
    m_lastFeed = Clock::now();
    if (!m_mixer.isSilent())
        m_lastSound = m_lastFeed;
    if (m_sink->state() == QAudio::StoppedState || m_lastFeed - m_lastSound > silenceBeforeClosing) {
        closeDevice();
        return;
    }
    if (const qint64 count = m_sink->bytesFree() / bytesPerSample; count > 0) {
        mixUpTo(count);
        m_output->write(reinterpret_cast<const char*>(m_samples.data()), count * bytesPerSample);
        m_samples.erase(m_samples.begin(), m_samples.begin() + count);
    }
    // Waking is most of what sound costs. In the event loop, the sink's own timer and every effect would wake the
    // thread too; this way they are all handled together, just before the next write.
    std::this_thread::sleep_for(feedInterval);
}

} // namespace mw
