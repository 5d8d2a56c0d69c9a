#include "app/audio/game_sound.h"

#include <chrono>
#include <utility>

namespace mw {

GameSound::GameSound(QObject* parent) : QObject(parent) {
    m_thread.setObjectName("sound");
    m_previewEnd.setInterval(std::chrono::seconds(2));
    connect(&m_previewEnd, &QTimer::timeout, this, &GameSound::stopMusic);
}

GameSound::~GameSound() {
    m_thread.quit();
    m_thread.wait();
}

void GameSound::apply(const Settings& settings) {
    m_volumePercent = settings.muted ? 0 : settings.volumePercent;
    const bool isMusicChanged = std::exchange(m_musicPercent, settings.musicPercent) != settings.musicPercent;
    if (m_speaker == nullptr)
        return;
    if (m_volumePercent > 0) {
        sendVolumes();
    } else {
        m_music.reset();
        send([](Mixer& mixer) { mixer.fadeOut(); });
    }
    if (isMusicChanged) {
        setMusic(titleTheme());
        m_previewEnd.start();
    }
}

void GameSound::play(Sound sound) {
    if (m_volumePercent > 0)
        send([sound](Mixer& mixer) { mixer.play(sound); });
}

void GameSound::onTick(const Stage& stage, const GameState& previous, const GameState& state, Events events) {
    setMusic(musicFor(stage, state));
    for (const Sound effect : m_cues.follow(stage, previous, state, events))
        play(effect);
}

void GameSound::onAttractTick(const GameState& state) {
    constexpr Ticks leadIn = ticksPerSecond / 2;
    setMusic(state.tick >= leadIn || m_music == titleTheme() ? titleTheme() : Layers());
}

void GameSound::stopMusic() {
    setMusic({});
}

void GameSound::setMusic(Layers layers) {
    m_previewEnd.stop();
    if (m_volumePercent == 0 || m_musicPercent == 0)
        layers.reset();
    if (std::exchange(m_music, layers) != layers)
        send([layers](Mixer& mixer) { mixer.setMusic(layers); });
}

void GameSound::sendVolumes() {
    send([volume = m_volumePercent, music = m_musicPercent](Mixer& mixer) {
        mixer.setVolume(volume);
        mixer.setMusicVolume(music);
    });
}

void GameSound::send(std::function<void(Mixer&)> edit) {
    if (!m_speaker) {
        m_speaker = new Speaker;
        m_speaker->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
        m_thread.start();
        sendVolumes();
    }
    QMetaObject::invokeMethod(m_speaker, [speaker = m_speaker, edit = std::move(edit), now = Speaker::Clock::now()] {
        speaker->change(edit, now);
    });
}

} // namespace mw
