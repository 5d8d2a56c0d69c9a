#include "app/audio/speaker.h"

#include <QScopeGuard>
#include <QTimer>

#include <pulse/pulseaudio.h>

#include <limits>
#include <utility>

namespace mw {
namespace {

constexpr std::uint32_t bytesOfMilliseconds(std::uint32_t milliseconds) {
    return sampleRate * milliseconds / 1000 * sizeof(std::int16_t);
}

constexpr std::uint32_t serversChoice = std::numeric_limits<std::uint32_t>::max();
/// The server's default of two seconds would make every effect late.
constexpr pa_buffer_attr streamBuffer{.maxlength = serversChoice,
                                      .tlength = bytesOfMilliseconds(70),
                                      .prebuf = serversChoice,
                                      .minreq = bytesOfMilliseconds(20),
                                      .fragsize = serversChoice};
constexpr pa_sample_spec streamFormat{.format = PA_SAMPLE_S16NE, .rate = sampleRate, .channels = 1};
/// Longer than the buffer, so that a sound's end is heard before the device closes.
constexpr std::chrono::milliseconds streamWatchInterval{300};

auto lockOf(pa_threaded_mainloop* loop) {
    pa_threaded_mainloop_lock(loop);
    return qScopeGuard([loop] { pa_threaded_mainloop_unlock(loop); });
}

bool isAlive(const pa_context* server) {
    return server != nullptr && PA_CONTEXT_IS_GOOD(pa_context_get_state(server)) != 0;
}

} // namespace

Speaker::Speaker() : m_loop(pa_threaded_mainloop_new()), m_watch(new QTimer(this)) {
    pa_threaded_mainloop_start(m_loop);
    m_watch->setInterval(streamWatchInterval);
    connect(m_watch, &QTimer::timeout, this, &Speaker::closeDeviceIfUnused);
}

Speaker::~Speaker() {
    pa_threaded_mainloop_stop(m_loop);
    closeDevice();
    disconnectFromServer();
    pa_threaded_mainloop_free(m_loop);
}

void Speaker::change(const std::function<void(Mixer&)>& edit) {
    const auto lock = lockOf(m_loop);
    edit(m_mixer);
    m_wasSilent = false;
    if (!m_isOpen && !m_mixer.isSilent())
        openDevice();
}

void Speaker::openDevice() {
    m_isOpen = true;
    m_watch->start();
    if (isAlive(m_server))
        openStream();
    else
        connectToServer();
}

void Speaker::connectToServer() {
    disconnectFromServer();
    m_server = pa_context_new(pa_threaded_mainloop_get_api(m_loop), "Mazewright");
    if (m_server == nullptr)
        return;
    pa_context_set_state_callback(
        m_server, [](pa_context*, void* self) { static_cast<Speaker*>(self)->openStream(); }, this);
    pa_context_connect(m_server, nullptr, PA_CONTEXT_NOFLAGS, nullptr);
}

void Speaker::disconnectFromServer() {
    if (m_server == nullptr)
        return;
    pa_context_disconnect(m_server);
    pa_context_unref(std::exchange(m_server, nullptr));
}

void Speaker::openStream() {
    if (!m_isOpen || pa_context_get_state(m_server) != PA_CONTEXT_READY)
        return;
    m_stream = pa_stream_new(m_server, "Game", &streamFormat, nullptr);
    if (m_stream == nullptr)
        return;
    pa_stream_set_write_callback(
        m_stream, [](pa_stream*, std::size_t bytes, void* self) { static_cast<Speaker*>(self)->feed(bytes); }, this);
    pa_stream_connect_playback(m_stream, nullptr, &streamBuffer, PA_STREAM_NOFLAGS, nullptr, nullptr);
}

void Speaker::feed(std::size_t bytes) {
    m_samples.resize(bytes / sizeof(std::int16_t));
    m_mixer.render(m_samples);
    pa_stream_write(m_stream, m_samples.data(), std::span(m_samples).size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
}

void Speaker::closeDevice() {
    m_isOpen = false;
    m_watch->stop();
    m_mixer.dropEffects();
    if (m_stream == nullptr)
        return;
    // A stream cannot be closed before the server has answered, except with its connection.
    const bool isUnanswered = pa_stream_get_state(m_stream) == PA_STREAM_CREATING;
    pa_stream_set_write_callback(m_stream, nullptr, nullptr);
    pa_stream_disconnect(m_stream);
    pa_stream_unref(std::exchange(m_stream, nullptr));
    if (isUnanswered)
        disconnectFromServer();
}

void Speaker::closeDeviceIfUnused() {
    const auto lock = lockOf(m_loop);
    const bool stayedSilent = std::exchange(m_wasSilent, m_mixer.isSilent()) && m_mixer.isSilent();
    const bool isLost =
        !isAlive(m_server) || (m_stream != nullptr && pa_stream_get_state(m_stream) == PA_STREAM_FAILED);
    if (stayedSilent || isLost)
        closeDevice();
}

} // namespace mw
