#pragma once

#include "engine/scene/sound/synth.h"

namespace mw {

enum class Sound : std::uint8_t {
    /// The first pair, and a higher one for each step of a combo.
    ChompDown,
    ChompUp,
    LastChomp = ChompDown + 9,
    Energizer,
    /// The first of a chain, and those that climb from it.
    GhostEaten,
    LastGhostEaten = GhostEaten + 5,
    /// To a multiplier of 2, and on up to the highest.
    ComboRaised,
    ComboFull = ComboRaised + 3,
    ComboDropped,
    FrightEnding,
    FrightOver,
    Fruit,
    ExtraLife,
    Death,
    Bubbled,
    Rescued,
    Clear,
    Portal,
    Key,
    Unlock,
    SwitchOn,
    SwitchOff,
    PulseComing,
    Pulse,
    Spotted,
    Refill,
    ExitOpened,
    Arrow,
    LastSeconds,
    TimeUp,
    NearMiss,
    Countdown,
    Go,
    Card,
    Medal,
    GameOver,
    HighScore,
    Victory,
    MenuMove,
    MenuChoose,
    MenuBack,
};
inline constexpr int soundCount = static_cast<int>(Sound::MenuBack) + 1;

/// One of a run of sounds that climb.
constexpr Sound stepsAbove(Sound first, int steps) {
    return static_cast<Sound>(static_cast<int>(first) + steps);
}

/// All in or near C major's pentatonic scale, so that sounds which overlap agree.
std::vector<Note> notesOf(Sound sound);

} // namespace mw
