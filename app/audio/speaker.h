#pragma once

#include "app/audio/mixer.h"

#include <QObject>

#include <functional>

class QTimer;
struct pa_context;
struct pa_stream;
struct pa_threaded_mainloop;

namespace mw {

/// Feeds a mixer to the sound server's default device, which it holds open only while there is something to hear.
/// It speaks to PulseAudio or PipeWire through libpulse, and mixes only when the server asks for more. QAudioSink polls
/// instead, which costs several times as much as the mixing.
/// It is made to live on a thread of its own, since a change may synthesize a clip or wait for the mixing.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    /// Changes the mix, and opens the device if that is needed and there is one.
    void change(const std::function<void(Mixer&)>& edit);

private:
    void openDevice();
    void connectToServer();
    void disconnectFromServer();
    void openStream();
    void feed(std::size_t bytes);
    void closeDevice();
    void closeDeviceIfUnused();

    /// Its thread calls openStream() and feed(), and its lock guards all that those touch.
    pa_threaded_mainloop* m_loop;
    pa_context* m_server = nullptr;
    pa_stream* m_stream = nullptr;
    /// The stream itself has to wait for the server's answer.
    bool m_isOpen = false;
    Mixer m_mixer;
    std::vector<std::int16_t> m_samples;
    QTimer* m_watch;
    bool m_wasSilent = false;
};

} // namespace mw
