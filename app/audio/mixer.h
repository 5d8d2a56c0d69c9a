#pragma once

#include "engine/scene/sound/music.h"
#include "engine/scene/sound/sounds.h"

#include <array>
#include <optional>
#include <span>

namespace mw {

/// What the speaker is told, on its standard input: a line holds an order's number and a value.
enum class SpeakerOrder : std::uint8_t { Play, SetMusic, SetVolume, SetMusicVolume, FadeOut, SetArrangement };

/// What the speaker knows a scenery's music by: its place among those that have music, or -1 if it has none.
int arrangementNumberOf(const std::string& scenery);
/// From that folder's music.json. Neon's music stands in for whatever is missing.
Arrangement loadArrangement(int number = -1);

/// Keeps a signal under -1 dBFS, and leaves a quiet one as it is. It holds the signal back by 3 ms, so that it can turn
/// down ahead of a peak: bending the peak itself would crackle.
class Limiter {
public:
    float pass(float sample);

private:
    static constexpr std::size_t lookAhead = 128;

    struct Held {
        float sample = 0;
        float gain = 1;
    };

    std::array<Held, lookAhead> m_held;
    std::size_t m_oldest = 0;
    float m_gain = 1;
    double m_heldGainSum = lookAhead;
};

/// Adds up what is sounding. Every change of level is a short ramp, since a jump would click.
class Mixer {
public:
    /// Takes over from the same sound if that is still playing.
    void play(Sound sound);
    /// Layers join where the music has got to. After a silence, it starts from its first bar.
    void setMusic(Layers layers);
    /// Takes over once the music that is playing has faded.
    void setArrangement(Arrangement arrangement) { m_nextArrangement = std::move(arrangement); }
    void setVolume(int percent);
    /// Of the volume.
    void setMusicVolume(int percent);
    void fadeOut();

    bool isSilent() const { return m_voices.empty() && !hasMusic(); }
    void render(std::span<std::int16_t> samples);

private:
    /// Half the size of a Waveform.
    using Clip = std::vector<std::int16_t>;

    struct Voice {
        Sound sound;
        std::size_t position = 0;
        float gain = 1;
        bool fading = false;
    };

    struct Track {
        std::vector<Clip> phrases;
        float gain = 0;
    };

    bool hasMusic() const;
    bool isAnyTrackUp() const;
    void addVoice(Voice& voice);
    void addLayer(Layer layer);

    Arrangement m_arrangement = loadArrangement();
    std::optional<Arrangement> m_nextArrangement;
    /// Each clip and phrase is synthesized when it is first played.
    std::array<Clip, soundCount> m_clips;
    std::array<Track, layerCount> m_tracks;
    std::vector<Voice> m_voices;
    Layers m_layers;
    /// In samples. The one clock of all layers.
    std::size_t m_musicPosition = 0;
    Waveform m_sum;
    float m_musicGain = 1;
    float m_gain = 1;
    float m_wantedGain = 1;
    Limiter m_limiter;
};

} // namespace mw
