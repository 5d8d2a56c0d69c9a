#pragma once

#include "engine/level/result.h"
#include "engine/sim/game.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <concepts>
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

/// JSON that is written by hand, because positions promise a number of decimals, which QJsonDocument cannot.
struct JsonText {
    std::string text;

    JsonText& operator<<(std::string_view piece) {
        text += piece;
        return *this;
    }
    JsonText& operator<<(std::integral auto number) { return *this << std::to_string(number); }
};

/// With that many decimals, from 1 to 4, in any locale. A half rounds away from zero.
std::string decimalInJson(double value, int decimals);
/// For a word of our own, which needs no escapes.
std::string wordInJson(std::string_view word);

/// A state as the simulate command and a web page print it, on one line.
std::string stateJson(const Stage& stage, const GameState& state);

} // namespace mw
