#pragma once

#include "app/audio/speaker.h"
#include "app/play/settings.h"
#include "engine/sim/events.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <QThread>

namespace mw {

/// Everything the player hears. No thread runs and no device is looked for until the first sound.
class GameSound : public QObject {
public:
    explicit GameSound(QObject* parent);
    ~GameSound() override;

    void apply(const Settings& settings);
    /// Plays the start jingle.
    void begin();
    void play(Sound sound);
    void onTick(const Stage& stage, const GameState& previous, const GameState& state, Events events);
    /// Fades everything out, on pausing or leaving. The next tick brings the backdrop back.
    void silence();

private:
    void send(std::function<void(Mixer&)> edit);

    QThread m_thread;
    /// Lives on m_thread, and is deleted when that ends.
    Speaker* m_speaker = nullptr;
    /// 0 when muted.
    int m_volumePercent = Settings().volumePercent;
    std::optional<Backdrop> m_backdrop;
};

} // namespace mw
