#include "app/audio/game_sound.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <chrono>
#include <utility>

namespace mw {
namespace {

/// With no sound server every speaker ends at once, and this is how often another tries.
constexpr std::chrono::seconds timeBetweenSpeakers{3};

} // namespace

GameSound::GameSound(QObject* parent) : QObject(parent) {
    m_speaker.setStandardOutputFile(QProcess::nullDevice());
    m_speaker.setStandardErrorFile(QProcess::nullDevice());
    m_previewEnd.setInterval(std::chrono::seconds(2));
    connect(&m_previewEnd, &QTimer::timeout, this, &GameSound::stopMusic);
}

GameSound::~GameSound() {
    m_speaker.kill();
    m_speaker.waitForFinished();
}

void GameSound::apply(const Settings& settings) {
    m_volumePercent = settings.muted ? 0 : settings.volumePercent;
    const bool isMusicChanged = std::exchange(m_musicPercent, settings.musicPercent) != settings.musicPercent;
    if (!m_hasSounded)
        return;
    if (m_volumePercent > 0) {
        sendVolumes();
    } else {
        m_music.reset();
        send(SpeakerOrder::FadeOut);
    }
    if (isMusicChanged) {
        setMusic(titleTheme());
        m_previewEnd.start();
    }
}

void GameSound::play(Sound sound) {
    if (m_volumePercent == 0)
        return;
    wakeSpeaker();
    send(SpeakerOrder::Play, static_cast<int>(sound));
}

void GameSound::onTick(const Stage& stage, const GameState& previous, const GameState& state, Events events) {
    const SceneSound sound = m_scene.hear(stage, previous, state, events);
    setScenery(stage.board->level().scenery);
    setMusic(sound.music);
    for (const Sound effect : sound.effects)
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
    if (layers == titleTheme())
        setScenery({});
    if (std::exchange(m_music, layers) != layers)
        send(SpeakerOrder::SetMusic, static_cast<int>(m_music.to_ulong()));
    if (m_music.any())
        wakeSpeaker();
}

// Leaving the title counts as a change even in neon, so that the speaker drops the theme's samples.
void GameSound::setScenery(const std::optional<std::string>& scenery) {
    if (std::exchange(m_scenery, scenery) != scenery)
        send(SpeakerOrder::SetArrangement, arrangementNumberOf(scenery.value_or("")));
}

void GameSound::wakeSpeaker() {
    if (m_speaker.state() != QProcess::NotRunning || !m_nextStart.hasExpired())
        return;
    m_hasSounded = true;
    m_nextStart.setRemainingTime(timeBetweenSpeakers);
    const QString folder = QCoreApplication::applicationDirPath();
    m_speaker.start(QStandardPaths::findExecutable("mazewright-speaker", {folder, folder + "/../libexec/mazewright"}));
    sendVolumes();
    send(SpeakerOrder::SetArrangement, arrangementNumberOf(m_scenery.value_or("")));
    send(SpeakerOrder::SetMusic, static_cast<int>(m_music.to_ulong()));
}

void GameSound::sendVolumes() {
    send(SpeakerOrder::SetVolume, m_volumePercent);
    send(SpeakerOrder::SetMusicVolume, m_musicPercent);
}

void GameSound::send(SpeakerOrder order, int value) {
    if (m_speaker.state() != QProcess::NotRunning)
        m_speaker.write(QByteArray::number(static_cast<int>(order)) + ' ' + QByteArray::number(value) + '\n');
}

} // namespace mw
