#pragma once

#include "engine/sim/replay.h"

#include <cstdint>
#include <string>
#include <string_view>

// The parts of a replay's file that need no library, so that the web player writes them too. The layout is in
// docs/architecture.md, under "Stored formats".
namespace mw {

inline constexpr std::string_view replayMagic = "MWREPLAY";
/// Versus and Together each have a format and rules of their own, so that older programs still play every other game.
inline constexpr std::uint16_t soloReplayFormat = 1;
inline constexpr std::uint16_t versusReplayFormat = 2;
inline constexpr std::uint16_t togetherReplayFormat = 3;
inline constexpr std::uint8_t invulnerableInputBit = 8;

/// So far, each format came with the rules of the same number.
constexpr int leastRulesVersionIn(std::uint16_t format) {
    return format;
}

/// The magic word, the format, and the version of the rules that the `recorded` levels were played under.
std::string replayHeadOf(const GameSetup& setup, const Campaign& recorded);
/// The body up to the campaign's text.
std::string replayBodyOf(const Replay& replay);

} // namespace mw
