#pragma once

#include <QByteArray>

namespace mw {

/// One stretch of bytes replaced by another: all that an undo step has to keep.
struct Splice {
    qsizetype offset = 0;
    QByteArray removed;
    QByteArray inserted;

    /// The shortest splice that turns one text into the other.
    static Splice between(const QByteArray& before, const QByteArray& after);

    bool isEmpty() const { return removed.isEmpty() && inserted.isEmpty(); }
    Splice inverse() const { return {offset, inserted, removed}; }
    QByteArray appliedTo(QByteArray text) const { return text.replace(offset, removed.size(), inserted); }
};

} // namespace mw
