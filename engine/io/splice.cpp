#include "engine/io/splice.h"

#include <algorithm>

namespace mw {

Splice Splice::between(const QByteArray& before, const QByteArray& after) {
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    return {head, before.sliced(head, before.size() - head - tail), after.sliced(head, after.size() - head - tail)};
}

} // namespace mw
