#pragma once

#include <cstdint>
#include <vector>

namespace mw {

inline constexpr int sampleRate = 44100;

/// Mono samples between -1 and 1.
using Waveform = std::vector<float>;

enum class Timbre : std::uint8_t {
    /// Nearly a sine, held for the note's length.
    Round,
    /// Struck, with overtones that die away first.
    Chime,
    /// Bright and held. Its overtones carry a low note on small speakers.
    Reed,
    /// A string, bright at first and soon gone.
    Pluck,
    /// Struck glass or metal, which rings at its octaves.
    Bell,
    /// Hollow and held, as a stopped pipe is.
    Pipe,
};

struct Note {
    /// In seconds.
    double start;
    double length;
    /// A MIDI note number: 60 is middle C.
    double pitch;
    double level;
    Timbre timbre = Timbre::Chime;
    /// How many semitones it slides over its length.
    double glide = 0;
};

/// Every note swells from nothing and ends at nothing, so a clip starts, ends and repeats without a click.
Waveform synthesize(const std::vector<Note>& notes);

} // namespace mw
