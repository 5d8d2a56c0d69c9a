#pragma once

#include "app/audio/cues.h"
#include "app/audio/speaker.h"
#include "app/play/settings.h"
#include "engine/sim/events.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <QThread>
#include <QTimer>

namespace mw {

/// Everything the player hears. No thread runs and no device is looked for until the first sound.
class GameSound : public QObject {
public:
    explicit GameSound(QObject* parent);
    ~GameSound() override;

    /// A change of the music's volume plays two seconds of the theme, since Settings has no music to judge it by.
    void apply(const Settings& settings);
    void play(Sound sound);
    void onTick(const Stage& stage, const GameState& previous, const GameState& state, Events events);
    /// Keeps the title theme playing. It waits half a second, so that it costs a launch nothing.
    void onAttractTick(const GameState& state);
    /// On pausing or leaving. Effects ring out, and the next tick brings the music back.
    void stopMusic();

private:
    void setMusic(Layers layers);
    void sendVolumes();
    void send(std::function<void(Mixer&)> edit);

    QThread m_thread;
    /// Lives on m_thread, and is deleted when that ends.
    Speaker* m_speaker = nullptr;
    /// 0 when muted.
    int m_volumePercent = Settings().volumePercent;
    int m_musicPercent = Settings().musicPercent;
    Layers m_music;
    QTimer m_previewEnd;
    EffectCues m_cues;
};

} // namespace mw
