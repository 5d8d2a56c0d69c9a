#include "engine/scene/sound/music.h"

#include <array>
#include <string_view>

namespace mw {
namespace {

struct Instrument {
    Timbre timbre;
    double level;
    /// How much of its last step a note fills.
    double gate;
    double glide = 0;
};

struct WrittenLayer {
    Instrument instrument;
    /// Equal steps: a note such as "C5", "-" to hold it, or "." to rest.
    std::vector<const char*> phrases;
    Arrangement arrangement;
};

WrittenLayer writtenAs(Instrument instrument, std::size_t beats, const std::vector<const char*>& phrases,
                       const std::vector<std::size_t>& order = {0}) {
    return {instrument, phrases, {beats * samplesPerBeat, phrases.size(), order}};
}

/// The chords are C, Am, F, G, Am, F, G, C. A layer with one phrase keeps to notes that suit all that it plays with.
const WrittenLayer& writtenLayer(Layer layer) {
    using enum Timbre;
    static const std::array<WrittenLayer, layerCount> layers{
        // Drums: a quick fall in pitch makes a low note a kick, and a high one a block.
        writtenAs({Chime, 0.22, 0.6, -14}, 2, {"C3 . . . C6 . . C4"}),
        // Bass
        writtenAs({Reed, 0.24, 0.85}, 2, {"C3 - C4 G3", "A2 - A3 E3", "F2 - F3 C3", "G2 - G3 D3"},
                  {0, 0, 1, 1, 2, 2, 3, 3, 1, 1, 2, 2, 3, 3, 0, 0}),
        // Title
        writtenAs({Reed, 0.27, 0.85}, 4,
                  {"G5 - E5 G5 . C6 - D6", "E6 - C6 A5 . C6 A5 G5", "A5 - F5 A5 . C6 - A5", "D6 - B5 G5 - . B5 D6",
                   "C6 - G5 E5 C5 - - ."},
                  {0, 1, 2, 3, 1, 2, 3, 4}),
        // Scatter
        writtenAs({Round, 0.23, 0.6}, 4, {"E5 - - G5 - - C5 -", "A5 - - E5 - - C5 -", "D5 - - G5 - - B4 D5"},
                  {0, 1, 1, 2, 0, 1, 2, 0}),
        // Chase
        writtenAs({Reed, 0.34, 0.95}, 4,
                  {"C5 C5 . E5 - C5 G5 - C5 C5 . E5 - G5 E5 -", "C5 C5 . E5 - C5 A5 - C6 - A5 . G5 - A5 -",
                   "D5 D5 . G5 - D5 B5 - D6 - B5 . A5 - G5 -"},
                  {0, 1, 1, 2, 0, 1, 2, 0}),
        // Fright
        writtenAs({Round, 0.28, 0.9, 2}, 4, {"C5 G5 D5 G5 C5 G5 C6 G5 C5 G5 D5 G5 G4 D5 G5 D5"}),
        // Eyes
        writtenAs({Chime, 0.16, 0.9}, 1, {"G6 E6 C6 E6"}),
        // The last dots
        writtenAs({Chime, 0.2, 0.8}, 2, {"G6 . D6 G6 . G6 D6 G6"}),
    };
    return layers[static_cast<std::size_t>(layer)];
}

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

const Arrangement& arrangementOf(Layer layer) {
    return writtenLayer(layer).arrangement;
}

Waveform synthesizePhrase(Layer layer, std::size_t phrase) {
    const auto& [instrument, phrases, arrangement] = writtenLayer(layer);
    const std::vector<std::string_view> steps = stepsOfPhrase(phrases[phrase]);
    const double stepSeconds =
        static_cast<double>(arrangement.phraseLength) / sampleRate / static_cast<double>(steps.size());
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
    Waveform clip = synthesize(notes);
    clip.resize(arrangement.phraseLength);
    return clip;
}

} // namespace mw
