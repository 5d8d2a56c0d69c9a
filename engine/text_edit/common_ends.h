#pragma once

#include <algorithm>
#include <cstddef>

namespace mw {

/// How many items two sequences share at the start, and how many of the rest at the end.
struct CommonEnds {
    std::ptrdiff_t head = 0;
    std::ptrdiff_t tail = 0;
};

template <typename Sequence>
CommonEnds commonEndsOf(const Sequence& one, const Sequence& other) {
    const std::ptrdiff_t head = std::ranges::mismatch(one, other).in1 - one.begin();
    return {head,
            std::mismatch(one.rbegin(), one.rend() - head, other.rbegin(), other.rend() - head).first - one.rbegin()};
}

} // namespace mw
