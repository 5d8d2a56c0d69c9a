#pragma once

#include "app/audio/mixer.h"
#include "app/play/settings.h"
#include "engine/scene/scene.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTimer>

namespace mw {

/// Everything the player hears. It only sends orders to the speaker, a process that starts with the first sound, so
/// nothing here waits for a sound server.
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
    void setScenery(const std::optional<std::string>& scenery);
    /// Starts the speaker if it has not begun or has ended, and tells it all that it has missed.
    void wakeSpeaker();
    void sendVolumes();
    /// With no speaker, the order is dropped.
    void send(SpeakerOrder order, int value = 0);

    QProcess m_speaker{this};
    QDeadlineTimer m_nextStart;
    bool m_hasSounded = false;
    /// 0 when muted.
    int m_volumePercent = Settings().volumePercent;
    int m_musicPercent = Settings().musicPercent;
    Layers m_music;
    /// Whose music plays. None for the title theme.
    std::optional<std::string> m_scenery;
    QTimer m_previewEnd;
    Scene m_scene;
};

} // namespace mw
