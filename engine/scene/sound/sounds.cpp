#include "engine/scene/sound/sounds.h"

#include <array>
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
        notes.push_back({start, beat, pitch, 0.2, Timbre::Reed});
        start += beat;
    }
    return notes;
}

/// The pentatonic scale, from the C above middle C.
double pitchOfStep(int step) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int pitch = 72 + step / 5 * 12 + semitones[step % 5];
    return pitch;
}

std::vector<Note> chomp(int step, bool isUp) {
    return {{0, step == 0 ? 0.09 : 0.07, pitchOfStep(step) + (isUp ? 0 : 7), 0.34, Timbre::Chime, isUp ? 7.0 : -7.0}};
}

/// A swoop up to two chimes. Past the fourth of a chain, they ring at once over a bass.
std::vector<Note> gulp(int step) {
    constexpr std::array<double, 7> pitches{76, 79, 84, 88, 91, 96, 100};
    const Note swoop{0, 0.18, pitches[step] - 19, 0.36, Timbre::Round, 19};
    if (step <= 3)
        return {swoop, {0.16, 0.14, pitches[step], 0.46}, {0.26, 0.3, pitches[step + 1], 0.46}};
    return overBass({swoop, {0.04, 0.2, pitches[step], 0.4}, {0.1, 0.2, pitches[step + 1], 0.46}}, {60}, 0.3);
}

} // namespace

std::vector<Note> notesOf(Sound sound) {
    using enum Timbre;
    const auto stepFrom = [sound](Sound first) { return static_cast<int>(sound) - static_cast<int>(first); };
    if (sound <= Sound::LastChomp)
        return chomp(stepFrom(Sound::ChompDown) / 2, stepFrom(Sound::ChompDown) % 2 == 1);
    if (const int step = stepFrom(Sound::ComboRaised); step >= 0 && sound < Sound::ComboFull)
        return melody({pitchOfStep(3 + step), pitchOfStep(5 + step), pitchOfStep(7 + step)}, 0.03, 0.3, 0.08);
    switch (sound) {
    case Sound::ComboFull:
        return overBass(melody({86, 88, 91, 96}, 0.05, 0.38, 0.2), {60}, 0.35);
    case Sound::ComboDropped:
        return {{0, 0.1, 76, 0.2, Round, -9}};
    case Sound::Energizer:
        return {{0, 0.35, 60, 0.3, Reed, 12}, {0.04, 0.35, 67, 0.24, Reed, 12}};
    // Above the fright's music, so that it stands out.
    case Sound::FrightEnding:
        return {{0, 0.08, 93, 0.3, Round}, {0.1, 0.1, 88, 0.3, Round}};
    case Sound::FrightOver:
        return {{0, 0.26, 81, 0.36, Reed, -12}};
    case Sound::Fruit:
        return melody({76, 81, 79, 84}, 0.06, 0.4, 0.3);
    case Sound::ExtraLife:
        return melody({72, 79, 84, 74, 81, 86, 88}, 0.09, 0.4, 0.45);
    case Sound::Death: {
        std::vector<Note> notes = overBass(melody({88, 86, 81, 84, 79, 76, 74}, 0.14, 0.4, 0.3), {57, 53, 52}, 0.35);
        notes.push_back({1.05, 0.5, 69, 0.36, Reed, -12});
        return notes;
    }
    case Sound::Bubbled:
        return {{0, 0.1, 84, 0.4, Round, -12}, {0.09, 0.15, 76, 0.4, Round, -12}};
    case Sound::Rescued:
        return {{0, 0.05, 72, 0.4, Round, 19}, {0.05, 0.08, 88, 0.38}, {0.1, 0.11, 96, 0.38}};
    case Sound::Clear:
        return overBass(melody({69, 72, 77, 71, 74, 79, 76, 79, 84}, 0.12, 0.42, 0.5), {53, 55, 60, 48}, 0.36);
    case Sound::Portal:
        return {{0, 0.12, 84, 0.16, Round, -17}, {0.1, 0.26, 67, 0.26, Round, 21}, {0.18, 0.3, 72, 0.16, Round, 19}};
    case Sound::Key:
        return {{0, 0.1, 79, 0.34}, {0.08, 0.1, 84, 0.34}, {0.16, 0.35, 91, 0.34}};
    // It waits for the key's chime, which starts in the same tick: two clacks, and the bolts slide.
    case Sound::Unlock:
        return {{0.42, 0.06, 74, 0.45, Chime, -5}, {0.52, 0.07, 67, 0.45, Chime, -5}, {0.6, 0.3, 55, 0.34, Reed, 12}};
    // The lever's clack, and then the gates slide one way or the other.
    case Sound::SwitchOn:
        return {{0, 0.05, 74, 0.45, Chime, -5}, {0.04, 0.11, 60, 0.32, Reed, 12}};
    case Sound::SwitchOff:
        return {{0, 0.05, 69, 0.45, Chime, -5}, {0.04, 0.11, 67, 0.32, Reed, -12}};
    case Sound::PulseComing:
        return {{0, 0.04, 86, 0.22}};
    case Sound::Pulse:
        return {{0, 0.1, 62, 0.24, Reed, 5}};
    // A siren's two whoops.
    case Sound::Spotted:
        return {{0, 0.1, 76, 0.32, Reed, 10}, {0.11, 0.13, 79, 0.32, Reed, 10}};
    case Sound::Refill:
        return melody({72, 76, 79, 84, 88}, 0.03, 0.3, 0.1);
    case Sound::ExitOpened:
        return overBass(melody({72, 79, 84, 91}, 0.06, 0.42, 0.17), {55, 60}, 0.175);
    case Sound::Arrow:
        return {{0, 0.11, 69, 0.18, Round, 12}};
    case Sound::LastSeconds:
        return {{0, 0.07, 88, 0.36}, {0.14, 0.07, 81, 0.36}};
    case Sound::TimeUp:
        return {{0, 0.22, 57, 0.24, Reed}, {0.26, 0.22, 57, 0.24, Reed}, {0.52, 0.5, 52, 0.3, Reed}};
    case Sound::NearMiss:
        return {{0, 0.07, 86, 0.2, Round, 10}, {0.05, 0.2, 96, 0.28, Round, -17}};
    case Sound::Countdown:
        return {{0, 0.16, 79, 0.3, Reed}};
    case Sound::Go:
        return {{0, 0.3, 84, 0.3, Reed}};
    // It waits for the chime of the menu entry that opened it.
    case Sound::Card:
        return {{0.18, 0.3, 72, 0.22, Round}, {0.26, 0.3, 79, 0.22, Round}};
    case Sound::Medal:
        return melody({79, 84, 91}, 0.06, 0.36, 0.35);
    case Sound::GameOver:
        return overBass(melody({81, 76, 77, 74, 71, 76, 69}, 0.2, 0.42, 0.55), {57, 50, 52, 45}, 0.4);
    case Sound::HighScore:
        return overBass(melody({79, 76, 84, 81, 86, 83, 88, 84, 91}, 0.09, 0.38, 0.45), {60, 55, 60}, 0.36);
    // It opens as the title theme does.
    case Sound::Victory:
        return overBass(melody({79, 76, 79, 84, 81, 77, 81, 84, 86, 83, 86, 91, 88, 84}, 0.12, 0.4, 0.45),
                        {48, 53, 55, 48}, 0.48);
    case Sound::MenuMove:
        return {{0, 0.06, 91, 0.2}};
    case Sound::MenuChoose:
        return melody({84, 91}, 0.05, 0.26, 0.15);
    case Sound::MenuBack:
        return melody({84, 79}, 0.05, 0.26, 0.15);
    // What is left is the chain of ghosts.
    default:
        return gulp(stepFrom(Sound::GhostEaten));
    }
}

} // namespace mw
