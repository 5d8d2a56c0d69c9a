#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <concepts>
#include <string>
#include <string_view>

// A state as the simulate command and a web page print it.
namespace mw {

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

/// One line.
std::string stateJson(const Stage& stage, const GameState& state);

} // namespace mw
