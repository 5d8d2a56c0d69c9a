#pragma once

#include "engine/level/aim_rule.h"

#include <cstdlib>
#include <stdexcept>

namespace mw::test {

/// Whether the text is a rule. Throws std::logic_error if it then evaluates out of bounds, or else has no clear fault.
inline bool exerciseAimRule(std::string_view text) {
    const auto require = [](bool isKept, const char* what) {
        if (!isKept)
            throw std::logic_error(what);
    };
    const auto isInText = [&](TextSpan span) { return span.begin <= span.end && span.end <= text.size(); };
    const auto rule = AimRule::parse(text);
    if (!rule) {
        require(isInText(rule.error().span), "a fault lies outside its rule");
        require(*rule.error().message.pattern != 0, "a refusal has no cause");
        return false;
    }
    constexpr int farthest = 4096;
    for (const AimInputs& inputs :
         {AimInputs{{13, 23}, {-1, 0}, {12, 20}, {25, -3}, {1, 1}, 200, {true, 0, 9, SignalSet::all()}, {3, 3}},
          AimInputs{{255, 255}, {-1, -1}, {0, 0}, {-256, 511}, {255, 0}, 65536}, AimInputs{}}) {
        AimWorking working;
        const std::optional<Cell> target = rule->aim(inputs, &working).target();
        require(target == rule->aim(inputs).target(), "the working changes the target");
        require(!target || (std::abs(target->x) <= farthest && std::abs(target->y) <= farthest),
                "a target is out of bounds");
        require(isInText(working.branch), "a branch lies outside its rule");
        for (const AimWorking::Test& test : working.tests)
            require(isInText(test.span), "a test lies outside its rule");
    }
    return true;
}

} // namespace mw::test
