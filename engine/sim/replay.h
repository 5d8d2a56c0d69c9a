#pragma once

#include "engine/sim/timeline.h"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace mw {

inline constexpr int maxReplayHours = 4;
inline constexpr Ticks maxReplayTicks = maxReplayHours * 3600 * ticksPerSecond;

/// A recorded game.
struct Replay {
    GameSetup setup;
    /// Input N leads from tick N to the next.
    std::vector<Input> inputs;
    /// The state at every multiple of Timeline::hashTicks, from 0 on.
    std::vector<StateHash> hashes;
    StateHash lastHash = 0;
    Round lastRound = 1;

    Ticks length() const { return static_cast<Ticks>(inputs.size()); }
};

/// All of a timeline, wherever it stands.
Replay recordOf(const Timeline& timeline);

struct Playback {
    /// At tick 0. It holds the inputs after a divergence too.
    Timeline timeline;
    /// The first checked tick whose state is not the recorded one.
    std::optional<Ticks> divergesAt;
};

/// Plays a replay through, which for a long game on a huge maze can take minutes. So `keepGoing` is asked before each
/// tick, and if it says no, the timeline ends there.
Playback playBack(const Replay& replay, const std::function<bool(Ticks)>& keepGoing = {});

// The parts of a replay's file that need no library, so that the web player writes them too. The layout is in
// docs/formats.md.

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
