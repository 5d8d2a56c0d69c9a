#pragma once

#include "engine/level/result.h"
#include "engine/sim/game.h"

#include <functional>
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

/// Plays the setup's round for `ticks` at most. With an empty script, the autopilot plays. `beforeTick` sees each state
/// that is played from, with its input.
Game simulateRound(const GameSetup& setup, Ticks ticks, const InputScript& script,
                   const std::function<void(const Game&, Input)>& beforeTick = {});

} // namespace mw
