#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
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

/// How many letters must be added, dropped or changed. For suggesting the word that was meant.
inline std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace mw
