#include "engine/scene/sound/music.h"

#include <algorithm>

namespace mw {
namespace {

/// A stream would do this, but add much to the web page's module.
std::vector<std::string_view> stepsOfPhrase(std::string_view phrase) {
    std::vector<std::string_view> steps;
    for (std::size_t start = 0; start < phrase.size(); start += steps.back().size() + 1)
        steps.push_back(phrase.substr(start, phrase.find(' ', start) - start));
    return steps;
}

double pitchNamed(std::string_view name) {
    constexpr std::string_view semitones = "C D EF G A B";
    return static_cast<double>(semitones.find(name[0])) + 12 * (name[1] - '0' + 1);
}

} // namespace

Layers layersOf(std::initializer_list<Layer> layers) {
    Layers set;
    for (const Layer layer : layers)
        set.set(static_cast<std::size_t>(layer));
    return set;
}

Layers titleTheme() {
    return layersOf({Layer::Drums, Layer::Bass, Layer::Title});
}

Waveform synthesizePhrase(const Instrument& instrument, std::string_view phrase, std::size_t length) {
    const std::vector<std::string_view> steps = stepsOfPhrase(phrase);
    const double seconds = static_cast<double>(length) / sampleRate;
    const double stepSeconds = seconds / static_cast<double>(steps.size());
    std::vector<Note> notes;
    double start = 0;
    for (const std::string_view name : steps) {
        if (name == "-")
            notes.back().length += stepSeconds;
        else if (name != ".")
            notes.push_back({start, stepSeconds * instrument.gate, pitchNamed(name), instrument.level,
                             instrument.timbre, instrument.glide});
        start += stepSeconds;
    }
    for (Note& note : notes)
        note.length = std::min(note.length, seconds - note.start);
    Waveform clip = synthesize(notes);
    clip.resize(length);
    return clip;
}

} // namespace mw
