#include "engine/level/field.h"

#include <cstdlib>

namespace mw {

std::string spell(const Field& field, int value) {
    if (field.unit == Unit::Switch)
        return value != 0 ? "true" : "false";
    if (field.unit == Unit::Choice && field.allows(value))
        return std::string(field.choices[value]);
    if (!field.hasDecimals())
        return std::to_string(value);
    std::string decimals = std::to_string(thousandths + std::abs(value % thousandths)).substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    return (value < 0 ? "-" : "") + std::to_string(std::abs(value / thousandths)) + (decimals.empty() ? "" : ".") +
           decimals;
}

} // namespace mw
