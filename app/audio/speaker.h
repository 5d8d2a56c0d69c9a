#pragma once

#include <cstdint>

namespace mw {

/// Starts the program as the speaker: the process that mixes and plays sound, and the only one that calls Qt
/// Multimedia. When a sound server dies, freezes or is missing, Qt's calls can block for ever, crash, or never connect
/// again, and only a new process mends all that. So the speaker ends at any trouble, and when its input closes.
inline constexpr const char* speakerArgument = "--internal-speaker";

/// What the speaker is told, on its standard input: a line holds an order's number and a value.
enum class SpeakerOrder : std::uint8_t { Play, SetMusic, SetVolume, SetMusicVolume, FadeOut, SetArrangement };

/// Does not return if `speakerArgument` was given. The main() of every program that makes sound calls it first.
void becomeSpeakerIfAsked(int& argc, char** argv);

} // namespace mw
