#include "app/audio/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace mw {
namespace {

constexpr double attackSeconds = 0.006;
constexpr double releaseSeconds = 0.035;

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(seconds * sampleRate);
}

double hertzOf(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

/// Overtones above 4.5 kHz are left out, since they only add harshness.
double reedWave(double phase, double hertz) {
    constexpr std::array overtones{0.62, 0.26, 0.22, 0.1, 0.09, 0.05, 0.04};
    // Each sine follows from the two before it, which is far cheaper than calling sin.
    const double twiceCosine = 2 * std::cos(phase);
    double before = 0;
    double sine = std::sin(phase);
    double sum = 0;
    for (std::size_t index = 0; index < overtones.size() && hertz * static_cast<double>(index + 1) < 4500; ++index) {
        sum += overtones[index] * sine;
        before = std::exchange(sine, twiceCosine * sine - before);
    }
    return sum;
}

double waveOf(Timbre timbre, double phase, double progress, double hertz) {
    if (timbre == Timbre::Reed)
        return (1.1 - 0.4 * progress) * reedWave(phase, hertz);
    if (timbre == Timbre::Round)
        return 0.86 * std::sin(phase) + 0.14 * std::sin(2 * phase);
    const double ring = std::exp(-2 * progress);
    return ring * (0.75 * std::sin(phase) + ring * (0.22 * std::sin(2 * phase) + 0.12 * std::sin(3 * phase)));
}

void addNote(Waveform& clip, const Note& note) {
    const std::size_t first = samplesIn(note.start);
    const std::size_t count = samplesIn(note.length);
    clip.resize(std::max(clip.size(), first + count));
    const double hertz = hertzOf(note.pitch);
    const double slide = std::exp2(note.glide / 12 / static_cast<double>(count));
    double turn = 2 * std::numbers::pi * hertz / sampleRate;
    double phase = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / sampleRate;
        const double progress = time / note.length;
        const double edge = std::min({1.0, time / attackSeconds, (note.length - time) / releaseSeconds});
        const double envelope = edge * edge * (3 - 2 * edge);
        clip[first + index] += static_cast<float>(note.level * envelope * waveOf(note.timbre, phase, progress, hertz));
        phase += turn;
        turn *= slide;
    }
}

} // namespace

Waveform synthesize(const std::vector<Note>& notes) {
    Waveform clip;
    for (const Note& note : notes)
        addNote(clip, note);
    return clip;
}

} // namespace mw
