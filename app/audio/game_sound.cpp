#include "app/audio/game_sound.h"

#include "app/audio/cues.h"

namespace mw {

GameSound::GameSound(QObject* parent) : QObject(parent) {
    m_thread.setObjectName("sound");
}

GameSound::~GameSound() {
    m_thread.quit();
    m_thread.wait();
}

void GameSound::apply(const Settings& settings) {
    m_volumePercent = settings.muted ? 0 : settings.volumePercent;
    if (m_volumePercent == 0)
        silence();
    else if (m_speaker)
        send([percent = m_volumePercent](Mixer& mixer) { mixer.setVolume(percent); });
}

void GameSound::begin() {
    silence();
    play(Sound::Start);
}

void GameSound::play(Sound sound) {
    if (m_volumePercent > 0)
        send([sound](Mixer& mixer) { mixer.play(sound); });
}

void GameSound::onTick(const Stage& stage, const GameState& previous, const GameState& state, Events events) {
    if (m_volumePercent == 0)
        return;
    std::vector<Sound> effects = effectsFor(stage, previous, state, events);
    const std::optional<Backdrop> backdrop = backdropFor(stage, state);
    if (effects.empty() && backdrop == m_backdrop)
        return;
    m_backdrop = backdrop;
    send([effects = std::move(effects), backdrop](Mixer& mixer) {
        mixer.setBackdrop(backdrop);
        for (const Sound effect : effects)
            mixer.play(effect);
    });
}

void GameSound::silence() {
    m_backdrop.reset();
    if (m_speaker)
        send([](Mixer& mixer) { mixer.fadeOut(); });
}

void GameSound::send(std::function<void(Mixer&)> edit) {
    if (!m_speaker) {
        m_speaker = new Speaker;
        m_speaker->change([this](Mixer& mixer) { mixer.setVolume(m_volumePercent); });
        m_speaker->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
        m_thread.start();
    }
    QMetaObject::invokeMethod(m_speaker, [speaker = m_speaker, edit = std::move(edit)] { speaker->change(edit); });
}

} // namespace mw
