#pragma once

#include "engine/scene/sound/synth.h"

namespace mw {

enum class Sound : std::uint8_t {
    ChompDown,
    ChompUp,
    Energizer,
    /// The first of a chain, and the three that climb from it.
    GhostEaten,
    SecondGhostEaten,
    ThirdGhostEaten,
    FourthGhostEaten,
    FrightEnding,
    FrightOver,
    Fruit,
    ExtraLife,
    Death,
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

/// All in or near C major's pentatonic scale, so that sounds which overlap agree.
std::vector<Note> notesOf(Sound sound);

} // namespace mw
