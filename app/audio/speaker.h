#pragma once

#include "app/audio/mixer.h"

#include <QObject>

#include <chrono>
#include <functional>

class QAudioSink;
class QIODevice;
class QTimer;

namespace mw {

/// Feeds a mixer to the default sound device, which it holds open only while there is something to hear.
/// It needs a thread of its own: it sleeps between writes, and a slow frame would leave gaps.
class Speaker : public QObject {
public:
    using Clock = std::chrono::steady_clock;

    Speaker();
    ~Speaker() override;

    /// Changes the mix, and opens the device if that is needed and there is one. Changes are heard as far apart as they
    /// were asked for, although several may arrive together.
    void change(const std::function<void(Mixer&)>& edit, Clock::time_point askedAt = Clock::now());

private:
    void openDevice();
    void closeDevice();
    void mixUpTo(std::size_t count);
    void feed();

    Mixer m_mixer;
    QAudioSink* m_sink = nullptr;
    /// Belongs to the sink.
    QIODevice* m_output = nullptr;
    QTimer* m_feeding;
    /// Mixed, and still to be written.
    std::vector<std::int16_t> m_samples;
    Clock::time_point m_lastFeed;
    Clock::time_point m_lastSound;
};

} // namespace mw
