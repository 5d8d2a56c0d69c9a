#pragma once

#include <string>
#include <vector>

namespace mw {

/// Marks English text for lupdate. The engine has no Qt, so the layers above it do the translating.
constexpr const char* translatable(const char* text) {
    return text;
}

/// A sentence for the user: a translatable pattern with %1, %2 and so on, and the UTF-8 text for each.
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments;
};

} // namespace mw
