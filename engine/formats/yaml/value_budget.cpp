#include "engine/formats/yaml/value_budget.h"

namespace mw {
namespace {

bool bringsInValue(std::string_view text, Offset at) {
    const char sign = text[at];
    if (sign == '-')
        return yamlSpaces.find(charAt(text, at + 1)) != std::string_view::npos;
    return sign == '[' || sign == '{' || sign == ',' || sign == ':' || sign == '?';
}

} // namespace

std::optional<Offset> ValueBudget::spendOn(std::string_view text) {
    for (Offset at = 0; at < text.size(); ++at)
        if (bringsInValue(text, at) && --m_left < 0)
            return at;
    return std::nullopt;
}

} // namespace mw
