#pragma once

#include "engine/sim/timeline.h"

#include <functional>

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

} // namespace mw
