#pragma once

#include "engine/scene/sound/synth.h"

#include <array>
#include <bitset>
#include <initializer_list>
#include <string>
#include <string_view>

namespace mw {

/// One voice of the music. All share a tempo and a round of chords, so any of them can come and go at any time.
enum class Layer : std::uint8_t { Drums, Bass, Title, Scatter, Chase, Fright, Eyes, LastDots };
inline constexpr int layerCount = static_cast<int>(Layer::LastDots) + 1;

/// Bit N stands for layer N.
using Layers = std::bitset<layerCount>;

Layers layersOf(std::initializer_list<Layer> layers);
Layers titleTheme();

struct Instrument {
    Timbre timbre = Timbre::Round;
    double level = 0;
    /// How much of its last step a note fills. Over 1, it rings on into the next.
    double gate = 1;
    double glide = 0;
};

/// What a layer plays: a few short phrases, which keeps the music small and lets it be synthesized a little at a time.
struct MusicPart {
    Instrument instrument;
    /// Of every phrase, in samples.
    std::size_t phraseLength = 0;
    /// Equal steps: a white key such as "C5", "-" to hold it, or "." to rest.
    std::vector<std::string> phrases;
    /// The phrases as they follow each other, round and round.
    std::vector<std::size_t> order;
};

/// A scenery's music, by Layer.
using Arrangement = std::array<MusicPart, layerCount>;

/// Exactly `length` samples, and silent at both ends.
Waveform synthesizePhrase(const Instrument& instrument, std::string_view phrase, std::size_t length);

} // namespace mw
