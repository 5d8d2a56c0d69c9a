#pragma once

#include <QByteArray>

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

/// One stretch of bytes replaced by another: all that an undo step has to keep.
struct Splice {
    qsizetype offset = 0;
    QByteArray removed;
    QByteArray inserted;

    /// The shortest splice that turns one text into the other.
    static Splice between(const QByteArray& before, const QByteArray& after) {
        const auto [head, tail] = commonEndsOf(before, after);
        return {head, before.sliced(head, before.size() - head - tail), after.sliced(head, after.size() - head - tail)};
    }

    bool isEmpty() const { return removed.isEmpty() && inserted.isEmpty(); }
    Splice inverse() const { return {offset, inserted, removed}; }
    QByteArray appliedTo(QByteArray text) const { return text.replace(offset, removed.size(), inserted); }
};

} // namespace mw
