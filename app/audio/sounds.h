#pragma once

#include "app/audio/synth.h"

namespace mw {

enum class Sound : std::uint8_t {
    ChompDown,
    ChompUp,
    Energizer,
    GhostEaten,
    Fruit,
    ExtraLife,
    Death,
    Start,
    Clear,
    Portal,
    Key,
    Unlock,
    Arrow,
    LastSeconds,
    TimeUp,
    NearMiss,
    Countdown,
    Go,
    Medal,
    GameOver,
    HighScore,
    Victory,
    MenuMove,
    MenuChoose,
    MenuBack,
    Siren,
    Fright,
    Eyes,
};
inline constexpr int soundCount = static_cast<int>(Sound::Eyes) + 1;

/// The sound that repeats behind the play.
struct Backdrop {
    Sound sound;
    /// Above 1, it is faster and higher.
    double rate = 1;

    bool operator==(const Backdrop&) const = default;
};

/// All in or near C major's pentatonic scale, so that sounds which overlap agree.
std::vector<Note> notesOf(Sound sound);

} // namespace mw
