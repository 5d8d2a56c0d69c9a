#include "app/audio/sounds.h"

#include <initializer_list>

namespace mw {
namespace {

/// Chimes a beat apart, each ringing into the next, and the last for longer.
std::vector<Note> melody(std::initializer_list<double> pitches, double beat, double level, double lastLength) {
    std::vector<Note> notes;
    notes.reserve(pitches.size());
    for (const double pitch : pitches)
        notes.push_back({beat * static_cast<double>(notes.size()), beat * 1.6, pitch, level});
    notes.back().length = lastLength;
    return notes;
}

std::vector<Note> overBass(std::vector<Note> notes, std::initializer_list<double> pitches, double beat) {
    double start = 0;
    for (const double pitch : pitches) {
        notes.push_back({start, beat, pitch, 0.13, Timbre::Round});
        start += beat;
    }
    return notes;
}

} // namespace

std::vector<Note> notesOf(Sound sound) {
    using enum Timbre;
    switch (sound) {
    case Sound::ChompDown:
        return {{0, 0.09, 69, 0.24, Chime, -7}};
    case Sound::ChompUp:
        return {{0, 0.09, 60, 0.24, Chime, 7}};
    case Sound::Energizer:
        return {{0, 0.35, 48, 0.2, Chime, 12}, {0.04, 0.35, 55, 0.16, Chime, 12}};
    case Sound::GhostEaten:
        return {{0, 0.24, 55, 0.2, Round, 24}, {0.22, 0.2, 79, 0.22}, {0.32, 0.4, 84, 0.22}};
    case Sound::Fruit:
        return melody({76, 81, 79, 84}, 0.06, 0.22, 0.3);
    case Sound::ExtraLife:
        return melody({72, 79, 84, 74, 81, 86, 88}, 0.09, 0.2, 0.6);
    case Sound::Death: {
        std::vector<Note> notes = overBass(melody({76, 74, 69, 72, 67, 64, 62}, 0.16, 0.26, 0.4), {57, 53, 52}, 0.4);
        notes.push_back({1.2, 0.7, 57, 0.3, Chime, -12});
        return notes;
    }
    case Sound::Start:
        return overBass(melody({64, 67, 69, 72, 69, 72, 74, 76, 79, 76, 74, 79, 84}, 0.115, 0.26, 0.5),
                        {48, 53, 55, 48}, 0.46);
    case Sound::Clear:
        return overBass(melody({69, 72, 77, 71, 74, 79, 76, 79, 84}, 0.12, 0.26, 0.8), {53, 55, 60, 48}, 0.36);
    case Sound::Portal:
        return {{0, 0.12, 72, 0.08, Round, -17}, {0.1, 0.26, 55, 0.16, Round, 21}, {0.18, 0.3, 60, 0.1, Round, 19}};
    case Sound::Key:
        return {{0, 0.1, 67, 0.15}, {0.08, 0.1, 72, 0.15}, {0.16, 0.35, 79, 0.17}};
    // It waits for the key's chime, which starts in the same tick: two clacks, and the bolts slide.
    case Sound::Unlock:
        return {{0.42, 0.06, 55, 0.28, Chime, -5}, {0.52, 0.07, 48, 0.3, Chime, -5}, {0.6, 0.3, 43, 0.2, Round, 12}};
    case Sound::Arrow:
        return {{0, 0.11, 57, 0.08, Round, 12}};
    case Sound::LastSeconds:
        return {{0, 0.07, 76, 0.14}, {0.14, 0.07, 69, 0.14}};
    case Sound::TimeUp:
        return {{0, 0.22, 45, 0.14, Round}, {0.26, 0.22, 45, 0.14, Round}, {0.52, 0.8, 40, 0.22, Round, -4}};
    case Sound::NearMiss:
        return {{0, 0.2, 88, 0.14, Round, -12}};
    case Sound::Countdown:
        return {{0, 0.18, 79, 0.24}};
    case Sound::Go:
        return {{0, 0.4, 84, 0.24}};
    case Sound::Medal:
        return melody({79, 84, 91}, 0.06, 0.22, 0.5);
    case Sound::GameOver:
        return melody({81, 76, 74, 72, 69}, 0.24, 0.24, 0.9);
    case Sound::HighScore:
        return melody({79, 76, 84, 81, 88, 86, 91}, 0.1, 0.22, 0.7);
    case Sound::Victory:
        return melody({72, 76, 81, 79, 74, 77, 83, 81, 79, 86, 84}, 0.16, 0.24, 1.2);
    case Sound::MenuMove:
        return {{0, 0.06, 79, 0.12}};
    case Sound::MenuChoose:
        return melody({79, 84}, 0.05, 0.16, 0.15);
    case Sound::MenuBack:
        return melody({79, 72}, 0.05, 0.16, 0.15);
    case Sound::Siren:
        return {{0, 0.36, 52, 0.07, Round, 5}, {0.33, 0.36, 57, 0.07, Round, -5}};
    case Sound::Fright:
        return {{0, 0.13, 48, 0.12, Round, 7}, {0.13, 0.13, 52, 0.12, Round, 8}};
    case Sound::Eyes:
        return melody({84, 79, 76, 79}, 0.07, 0.09, 0.08);
    }
    return {};
}

} // namespace mw
