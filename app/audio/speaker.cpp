#include "app/audio/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <utility>

namespace mw {
namespace {

constexpr qint64 bytesPerSample = sizeof(std::int16_t);
/// 80 ms. Qt's default lags audibly, and 50 ms or less plays nothing while reporting no error.
constexpr qint64 sinkBufferBytes = sampleRate * 80 / 1000 * bytesPerSample;
/// Longer than the buffer, so that a sound's end is heard before the device closes.
constexpr std::chrono::milliseconds sinkWatchInterval{300};

} // namespace

Speaker::Speaker() : m_watch(new QTimer(this)) {
    QIODevice::open(ReadOnly | Unbuffered);
    m_watch->setInterval(sinkWatchInterval);
    connect(m_watch, &QTimer::timeout, this, &Speaker::closeDeviceIfUnused);
}

Speaker::~Speaker() {
    closeDevice();
}

void Speaker::change(const std::function<void(Mixer&)>& edit) {
    edit(m_mixer);
    m_wasSilent = false;
    if (!m_sink && !m_mixer.isSilent())
        openDevice();
}

void Speaker::closeDevice() {
    m_watch->stop();
    // Qt 6.4 aborts if it is still to feed a sink that was deleted without being stopped.
    if (m_sink != nullptr)
        m_sink->stop();
    delete std::exchange(m_sink, nullptr);
    m_mixer.dropEffects();
}

qint64 Speaker::bytesAvailable() const {
    return sinkBufferBytes;
}

qint64 Speaker::readData(char* data, qint64 maxSize) {
    const qint64 count = maxSize / bytesPerSample;
    m_mixer.render({reinterpret_cast<std::int16_t*>(data), static_cast<std::size_t>(count)});
    return count * bytesPerSample;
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
    m_sink->start(this);
    m_watch->start();
}

void Speaker::closeDeviceIfUnused() {
    const bool stayedSilent = std::exchange(m_wasSilent, m_mixer.isSilent()) && m_mixer.isSilent();
    if (stayedSilent || m_sink->state() == QAudio::StoppedState)
        closeDevice();
}

} // namespace mw
