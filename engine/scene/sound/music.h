#pragma once

#include "engine/scene/sound/synth.h"

#include <bitset>
#include <initializer_list>

namespace mw {

/// One voice of the music. All share a tempo and eight bars of chords, so any of them can come and go at any time.
enum class Layer : std::uint8_t { Drums, Bass, Title, Scatter, Chase, Fright, Eyes, LastDots };
inline constexpr int layerCount = static_cast<int>(Layer::LastDots) + 1;

/// Bit N stands for layer N.
using Layers = std::bitset<layerCount>;

Layers layersOf(std::initializer_list<Layer> layers);
Layers titleTheme();

/// 140 beats a minute.
inline constexpr std::size_t samplesPerBeat = sampleRate * 60 / 140;

/// A layer is a few short phrases, which keeps the music small and lets it be synthesized a little at a time.
struct Arrangement {
    /// Of every phrase, in samples.
    std::size_t phraseLength;
    std::size_t phraseCount;
    /// The phrases as they follow each other, round and round.
    std::vector<std::size_t> order;
};

const Arrangement& arrangementOf(Layer layer);
/// Exactly as long as the arrangement says, and silent at both ends.
Waveform synthesizePhrase(Layer layer, std::size_t phrase);

} // namespace mw
