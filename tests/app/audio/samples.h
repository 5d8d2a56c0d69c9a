#pragma once

#include "app/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

namespace mw::test {

using Samples = std::vector<std::int16_t>;

inline constexpr int fullScale = 32767;

inline void appendOutput(Mixer& mixer, int milliseconds, Samples& samples) {
    const auto count = static_cast<std::size_t>(milliseconds * sampleRate / 1000);
    samples.resize(samples.size() + count);
    mixer.render(std::span(samples).last(count));
}

inline Samples outputOf(Mixer& mixer, int milliseconds) {
    Samples samples;
    appendOutput(mixer, milliseconds, samples);
    return samples;
}

inline int peakOf(const Samples& samples) {
    int peak = 0;
    for (const int sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// The size of the largest jump, starting from silence. Eight rounds of differences leave next to nothing of tones
/// under 5 kHz, however steep, and 35 times a jump.
inline int clickOf(const Samples& samples) {
    std::vector<int> differences(samples.begin(), samples.end());
    for (Round round = 0; round < 8; ++round)
        std::adjacent_difference(differences.begin(), differences.end(), differences.begin());
    const auto [least, most] = std::ranges::minmax(differences);
    return std::max(-least, most) / 35;
}

inline constexpr int audibleClick = fullScale / 200;

/// Relative to full scale.
inline double decibelsOf(double level) {
    return 20 * std::log10(level / fullScale);
}

inline int cyclesIn(const Samples& samples) {
    int cycles = 0;
    for (std::size_t at = 1; at < samples.size(); ++at)
        cycles += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
    return cycles;
}

} // namespace mw::test
