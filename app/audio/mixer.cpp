#include "app/audio/mixer.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace mw {
namespace {

QStringList foldersWithMusic() {
    const QDir sceneries(":/sceneries");
    QStringList folders = sceneries.entryList(QDir::Dirs, QDir::Name);
    folders.removeIf([&](const QString& folder) { return !sceneries.exists(folder + "/music.json"); });
    return folders;
}

QJsonObject musicJsonOf(const QString& folder) {
    QFile file(":/sceneries/" + folder + "/music.json");
    return file.open(QFile::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

MusicPart readMusicPart(const QJsonValue& json, int tempo) {
    const QStringList timbres{"round", "chime", "reed", "pluck", "bell", "pipe"};
    MusicPart part{{static_cast<Timbre>(timbres.indexOf(json["timbre"].toString())), json["level"].toDouble(),
                    json["gate"].toDouble(), json["glide"].toDouble()},
                   static_cast<std::size_t>(json["beats"].toInteger() * (sampleRate * 60 / tempo))};
    for (const auto& phrase : json["phrases"].toArray())
        part.phrases.push_back(phrase.toString().toStdString());
    for (const auto& phrase : json["order"].toArray({0}))
        part.order.push_back(phrase.toInt());
    return part;
}

/// From full level to none in 25 ms.
constexpr float gainStep = 40.0F / sampleRate;

float rampedToward(float gain, float wanted) {
    return std::clamp(wanted, gain - gainStep, gain + gainStep);
}

float shareOfPercent(int percent) {
    return static_cast<float>(std::clamp(percent, 0, 100)) / 100;
}

/// What one step of a clip's samples is worth. It leaves room for chords that sum to over 1.
constexpr float clipStep = 2.0F / std::numeric_limits<std::int16_t>::max();

std::vector<std::int16_t> clipOf(const Waveform& wave) {
    std::vector<std::int16_t> clip(wave.size());
    std::ranges::transform(wave, clip.begin(),
                           [](float sample) { return static_cast<std::int16_t>(sample / clipStep); });
    return clip;
}

/// Adds as much of `clip` as fits, while `gain` moves to `wanted`. Returns how much that was.
std::size_t addRamped(std::span<float> sum, std::span<const std::int16_t> clip, float& gain, float wanted) {
    const std::size_t count = std::min(sum.size(), clip.size());
    std::size_t at = 0;
    for (; at < count && gain != wanted; ++at) {
        gain = rampedToward(gain, wanted);
        sum[at] += gain * clipStep * static_cast<float>(clip[at]);
    }
    for (; at < count; ++at)
        sum[at] += wanted * clipStep * static_cast<float>(clip[at]);
    return count;
}

} // namespace

int arrangementNumberOf(const std::string& scenery) {
    return static_cast<int>(foldersWithMusic().indexOf(QString::fromStdString(scenery)));
}

Arrangement loadArrangement(int number) {
    constexpr std::array<const char*, layerCount> layerKeys{"drums", "bass",   "title", "scatter",
                                                            "chase", "fright", "eyes",  "last_dots"};
    const QJsonObject plain = musicJsonOf("neon");
    const QJsonObject own = musicJsonOf(foldersWithMusic().value(number));
    const auto valueOf = [&](const char* key) { return own.contains(key) ? own[key] : plain[key]; };
    Arrangement arrangement;
    for (std::size_t layer = 0; layer < layerKeys.size(); ++layer)
        arrangement[layer] = readMusicPart(valueOf(layerKeys[layer]), valueOf("tempo").toInt());
    return arrangement;
}

float Limiter::pass(float sample) {
    constexpr float ceiling = 0.84F;
    constexpr float release = 1 + 3.0F / sampleRate;
    m_gain = std::min(m_gain * release, ceiling / std::max(ceiling, std::abs(sample)));
    const Held leaving = std::exchange(m_held[m_oldest], {sample, m_gain});
    m_oldest = (m_oldest + 1) % lookAhead;
    // The mean of the gains since a sample came in is a smooth ramp, which has arrived when that sample leaves.
    m_heldGainSum += static_cast<double>(m_gain) - static_cast<double>(leaving.gain);
    return leaving.sample * static_cast<float>(m_heldGainSum / lookAhead);
}

void Mixer::play(Sound sound) {
    for (Voice& voice : m_voices)
        voice.fading |= voice.sound == sound;
    Clip& clip = m_clips[static_cast<std::size_t>(sound)];
    if (clip.empty())
        clip = clipOf(synthesize(notesOf(sound)));
    m_voices.push_back({sound});
}

void Mixer::setMusic(Layers layers) {
    if (!hasMusic())
        m_musicPosition = 0;
    m_layers = layers;
}

void Mixer::setVolume(int percent) {
    m_wantedGain = shareOfPercent(percent);
    if (isSilent())
        m_gain = m_wantedGain;
}

void Mixer::setMusicVolume(int percent) {
    m_musicGain = shareOfPercent(percent);
}

void Mixer::fadeOut() {
    m_layers.reset();
    for (Voice& voice : m_voices)
        voice.fading = true;
}

bool Mixer::hasMusic() const {
    return (m_layers.any() && m_musicGain > 0) || isAnyTrackUp();
}

bool Mixer::isAnyTrackUp() const {
    return std::ranges::any_of(m_tracks, [](const Track& track) { return track.gain > 0; });
}

void Mixer::render(std::span<std::int16_t> samples) {
    if (m_nextArrangement && !isAnyTrackUp()) {
        m_arrangement = std::move(*m_nextArrangement);
        m_nextArrangement.reset();
        m_tracks = {};
        m_musicPosition = 0;
    }
    m_sum.assign(samples.size(), 0);
    for (Voice& voice : m_voices)
        addVoice(voice);
    std::erase_if(m_voices, [](const Voice& voice) { return voice.gain == 0; });
    for (int layer = 0; layer < layerCount; ++layer)
        addLayer(static_cast<Layer>(layer));
    m_musicPosition += samples.size();
    for (std::size_t at = 0; at < samples.size(); ++at) {
        m_gain = rampedToward(m_gain, m_wantedGain);
        samples[at] =
            static_cast<std::int16_t>(m_limiter.pass(m_sum[at] * m_gain) * std::numeric_limits<std::int16_t>::max());
    }
}

void Mixer::addVoice(Voice& voice) {
    const std::span<const std::int16_t> clip = m_clips[static_cast<std::size_t>(voice.sound)];
    voice.position += addRamped(m_sum, clip.subspan(voice.position), voice.gain, voice.fading ? 0.0F : 1.0F);
    if (voice.position == clip.size())
        voice.gain = 0;
}

void Mixer::addLayer(Layer layer) {
    Track& track = m_tracks[static_cast<std::size_t>(layer)];
    const float wanted = m_layers[static_cast<std::size_t>(layer)] && !m_nextArrangement ? m_musicGain : 0;
    const auto& [instrument, length, phrases, order] = m_arrangement[static_cast<std::size_t>(layer)];
    track.phrases.resize(phrases.size());
    for (std::size_t done = 0; done < m_sum.size() && (wanted > 0 || track.gain > 0);) {
        const std::size_t position = m_musicPosition + done;
        const std::size_t phrase = order[position / length % order.size()];
        Clip& clip = track.phrases[phrase];
        if (clip.empty())
            clip = clipOf(synthesizePhrase(instrument, phrases[phrase], length));
        done +=
            addRamped(std::span(m_sum).subspan(done), std::span(clip).subspan(position % length), track.gain, wanted);
    }
}

} // namespace mw
