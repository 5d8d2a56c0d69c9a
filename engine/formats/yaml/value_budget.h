#pragma once

#include "engine/formats/yaml/scan.h"

#include <optional>

namespace mw {

/// Room for a no_up mark on every tile of the largest maze.
inline constexpr int maxYamlValues = 200'000;

/// yaml-cpp may hold every token of a file, at some 250 bytes each, before it reports the first. So values are counted
/// beforehand, by the signs that bring one in. Such signs in comments and texts count too.
class ValueBudget {
public:
    /// Where in the text the budget runs out, if it does.
    std::optional<Offset> spendOn(std::string_view text);

private:
    int m_left = maxYamlValues;
};

} // namespace mw
