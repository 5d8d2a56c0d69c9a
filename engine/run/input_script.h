#pragma once

#include "engine/level/result.h"
#include "engine/sim/state.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

// What the simulate command shares with a web page's simulate().
namespace mw {

inline constexpr Ticks mostSimulatedTicks = 1'000'000'000;

/// The direction held from each tick on.
using InputScript = std::map<Ticks, Direction>;

struct BadScriptEntry {
    std::string entry;
    /// Set if the entry is valid, but an earlier one has its tick.
    std::optional<Ticks> repeatedTick;
};

/// Reads a list such as "0:left,30:up,31:none".
Result<InputScript, BadScriptEntry> parseInputScript(std::string_view list);
Direction scriptedDirection(const InputScript& script, Ticks tick);

/// A simulation plays one round, for `ticks` at most.
inline bool simulationGoesOn(const GameState& state, Ticks ticks) {
    return state.tick < ticks && state.phase != Phase::Cleared && state.phase != Phase::GameOver;
}

} // namespace mw
