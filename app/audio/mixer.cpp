#include "app/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mw {
namespace {

/// From full level to none in 25 ms.
constexpr float gainStep = 40.0F / sampleRate;

float rampedToward(float gain, float wanted) {
    return std::clamp(wanted, gain - gainStep, gain + gainStep);
}

/// Leaves quiet samples as they are and bends loud ones, so that no sum reaches full scale.
float softLimited(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.35F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

} // namespace

void Mixer::play(Sound sound) {
    for (Voice& voice : m_voices)
        voice.fading |= voice.sound == sound;
    start({.sound = sound});
}

void Mixer::setBackdrop(const std::optional<Backdrop>& backdrop) {
    bool playing = false;
    for (Voice& voice : m_voices) {
        if (!voice.repeats)
            continue;
        voice.fading = !backdrop || voice.sound != backdrop->sound;
        if (backdrop && !voice.fading) {
            voice.rate = backdrop->rate;
            playing = true;
        }
    }
    if (backdrop && !playing)
        start({.sound = backdrop->sound, .repeats = true, .rate = backdrop->rate});
}

void Mixer::setVolume(int percent) {
    // Squared, so that equal steps of the slider sound about equal.
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    m_wantedGain = share * share;
    if (isSilent())
        m_gain = m_wantedGain;
}

void Mixer::fadeOut() {
    for (Voice& voice : m_voices)
        voice.fading = true;
}

void Mixer::dropEffects() {
    std::erase_if(m_voices, [](const Voice& voice) { return !voice.repeats || voice.fading; });
}

void Mixer::render(std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        float sum = 0;
        for (Voice& voice : m_voices)
            sum += advance(voice);
        m_gain = rampedToward(m_gain, m_wantedGain);
        sample = static_cast<std::int16_t>(softLimited(sum) * m_gain * std::numeric_limits<std::int16_t>::max());
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.fading && voice.gain == 0; });
}

void Mixer::start(const Voice& voice) {
    Waveform& clip = m_clips[static_cast<std::size_t>(voice.sound)];
    if (clip.empty())
        clip = synthesize(notesOf(voice.sound));
    m_voices.push_back(voice);
}

float Mixer::advance(Voice& voice) const {
    const Waveform& clip = m_clips[static_cast<std::size_t>(voice.sound)];
    if (voice.position >= static_cast<double>(clip.size() - 1)) {
        voice.position = 0;
        if (!voice.repeats) {
            voice.fading = true;
            voice.gain = 0;
        }
    }
    const auto index = static_cast<std::size_t>(voice.position);
    const auto between = static_cast<float>(voice.position - static_cast<double>(index));
    voice.position += voice.rate;
    voice.gain = rampedToward(voice.gain, voice.fading ? 0.0F : 1.0F);
    return voice.gain * (clip[index] + between * (clip[index + 1] - clip[index]));
}

} // namespace mw
