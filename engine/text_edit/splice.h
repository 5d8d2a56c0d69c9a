#pragma once

#include "engine/text_edit/common_ends.h"

#include <QByteArray>

namespace mw {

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
