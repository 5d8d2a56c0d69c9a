#pragma once

#include "app/audio/mixer.h"

#include <algorithm>
#include <cstdlib>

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

/// The largest third difference, starting from silence. Tones this low give almost none, and a jump gives twice its
/// size.
inline int clickOf(Samples samples) {
    samples.insert(samples.begin(), 3, 0);
    int worst = 0;
    for (std::size_t at = 3; at < samples.size(); ++at)
        worst = std::max(worst, std::abs(samples[at] - 3 * samples[at - 1] + 3 * samples[at - 2] - samples[at - 3]));
    return worst;
}

inline int cyclesIn(const Samples& samples) {
    int cycles = 0;
    for (std::size_t at = 1; at < samples.size(); ++at)
        cycles += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
    return cycles;
}

} // namespace mw::test
