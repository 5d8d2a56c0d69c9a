#include "app/audio/synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>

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

double waveOf(Timbre timbre, double phase, double progress) {
    if (timbre == Timbre::Round)
        return 0.86 * std::sin(phase) + 0.14 * std::sin(2 * phase);
    const double ring = std::exp(-2 * progress);
    return ring * (0.75 * std::sin(phase) + ring * (0.22 * std::sin(2 * phase) + 0.12 * std::sin(3 * phase)));
}

void addNote(Waveform& clip, const Note& note) {
    const std::size_t first = samplesIn(note.start);
    const std::size_t count = samplesIn(note.length);
    clip.resize(std::max(clip.size(), first + count));
    double phase = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / sampleRate;
        const double progress = time / note.length;
        const double edge = std::min({1.0, time / attackSeconds, (note.length - time) / releaseSeconds});
        const double envelope = edge * edge * (3 - 2 * edge);
        clip[first + index] += static_cast<float>(note.level * envelope * waveOf(note.timbre, phase, progress));
        phase += 2 * std::numbers::pi * hertzOf(note.pitch + note.glide * progress) / sampleRate;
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
