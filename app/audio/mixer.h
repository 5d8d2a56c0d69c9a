#pragma once

#include "app/audio/sounds.h"

#include <array>
#include <optional>
#include <span>

namespace mw {

/// Adds up what is sounding. Every change of level is a short ramp, since a jump would click.
class Mixer {
public:
    /// Takes over from the same sound if that is still playing.
    void play(Sound sound);
    void setBackdrop(const std::optional<Backdrop>& backdrop);
    void setVolume(int percent);
    void fadeOut();
    /// Forgets all but the backdrop, for when there is nowhere to play.
    void dropEffects();

    bool isSilent() const { return m_voices.empty(); }
    void render(std::span<std::int16_t> samples);

private:
    struct Voice {
        Sound sound;
        bool repeats = false;
        double rate = 1;
        double position = 0;
        float gain = 1;
        bool fading = false;
    };

    void start(const Voice& voice);
    float advance(Voice& voice) const;

    /// Each is synthesized when it is first played.
    std::array<Waveform, soundCount> m_clips;
    std::vector<Voice> m_voices;
    float m_gain = 1;
    float m_wantedGain = 1;
};

} // namespace mw
