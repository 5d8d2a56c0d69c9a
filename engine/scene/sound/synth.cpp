#include "engine/scene/sound/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

namespace mw {
namespace {

constexpr double attackSeconds = 0.006;
constexpr double releaseSeconds = 0.035;
/// A note's pitch and overtones are worked out once in each step, which is under a millisecond long.
constexpr std::size_t samplesInAStep = 32;

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(seconds * sampleRate);
}

double hertzOf(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

/// The strength of a note's fundamental and of each overtone.
using Overtones = std::array<double, 7>;

Overtones overtonesOf(const Note& note, double progress) {
    if (note.timbre == Timbre::Round)
        return {0.86, 0.14};
    if (note.timbre == Timbre::Chime) {
        const double ring = std::exp(-2 * progress);
        return {0.75 * ring, 0.22 * ring * ring, 0.12 * ring * ring};
    }
    Overtones bright{0.62, 0.26, 0.22, 0.1, 0.09, 0.05, 0.04};
    double fade = 1.1 - 0.4 * progress;
    if (note.timbre == Timbre::Pluck) {
        fade = 1.6 * std::exp(-3.5 * progress);
    } else if (note.timbre == Timbre::Bell) {
        bright = {0.7, 0.1, 0, 0.34, 0, 0, 0.12};
        fade = 1.2 * std::exp(-3 * progress);
    } else if (note.timbre == Timbre::Pipe) {
        bright = {0.7, 0, 0.3, 0, 0.14, 0, 0.06};
    }
    // Those above 4.5 kHz only add harshness.
    const double limit = 4500 / hertzOf(note.pitch);
    for (std::size_t index = 0; index < bright.size(); ++index)
        bright[index] *= static_cast<double>(index + 1) < limit ? fade : 0;
    return bright;
}

/// With the note's level, and its swell at the start and fade at the end.
Overtones overtonesAt(const Note& note, std::size_t sample) {
    const double time = static_cast<double>(sample) / sampleRate;
    const double edge = std::min({1.0, time / attackSeconds, (note.length - time) / releaseSeconds});
    Overtones overtones = overtonesOf(note, time / note.length);
    for (double& strength : overtones)
        strength *= note.level * edge * edge * (3 - 2 * edge);
    return overtones;
}

/// `share` of the way between two sets of overtones.
float waveOf(const Overtones& from, const Overtones& to, float share, std::complex<float> phase) {
    // Each sine follows from the two before it, which is far cheaper than calling sin.
    float before = 0;
    float sine = phase.imag();
    float sum = 0;
    for (std::size_t index = 0; index < from.size(); ++index) {
        sum += (static_cast<float>(from[index]) + share * static_cast<float>(to[index] - from[index])) * sine;
        before = std::exchange(sine, 2 * phase.real() * sine - before);
    }
    return sum;
}

void addNote(Waveform& clip, const Note& note) {
    const std::size_t first = samplesIn(note.start);
    const std::size_t count = samplesIn(note.length);
    std::complex<double> phase = 1;
    Overtones to{};
    for (std::size_t begin = 0; begin < count; begin += samplesInAStep) {
        const int length = static_cast<int>(std::min(samplesInAStep, count - begin));
        const double progress = (static_cast<double>(begin) + length / 2.0) / static_cast<double>(count);
        const double hertz = hertzOf(note.pitch + note.glide * progress);
        const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / sampleRate);
        // In a loop of their own, so that the compiler can do the next one several samples at a time.
        std::array<std::complex<float>, samplesInAStep> phases;
        for (int at = 0; at < length; ++at, phase *= turn)
            phases[at] = std::complex<float>(phase);
        const Overtones from = std::exchange(to, overtonesAt(note, begin + length));
        for (int at = 0; at < length; ++at)
            clip[first + begin + at] +=
                waveOf(from, to, static_cast<float>(at) / static_cast<float>(length), phases[at]);
    }
}

} // namespace

Waveform synthesize(const std::vector<Note>& notes) {
    std::size_t length = 0;
    for (const Note& note : notes)
        length = std::max(length, samplesIn(note.start) + samplesIn(note.length));
    Waveform clip(length);
    for (const Note& note : notes)
        addNote(clip, note);
    return clip;
}

} // namespace mw
