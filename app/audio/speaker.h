#pragma once

#include "app/audio/mixer.h"

#include <QIODevice>

#include <functional>

class QAudioSink;
class QTimer;

namespace mw {

/// Feeds a mixer to the default sound device, which it holds open only while there is something to hear.
/// It is made to live on a thread of its own: a sink pulls on its owner's thread, and a slow frame would leave gaps.
class Speaker : public QIODevice {
public:
    Speaker();
    ~Speaker() override;

    /// Changes the mix, and opens the device if that is needed and there is one.
    void change(const std::function<void(Mixer&)>& edit);

    bool isSequential() const override { return true; }
    /// Qt 6.8 rewinds a sink's source as it closes, and would warn that this one cannot seek.
    bool reset() override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 maxSize) override;
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    void openDevice();
    void closeDevice();
    void closeDeviceIfUnused();

    Mixer m_mixer;
    QAudioSink* m_sink = nullptr;
    QTimer* m_watch;
    bool m_wasSilent = false;
};

} // namespace mw
