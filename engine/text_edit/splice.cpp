#include "engine/text_edit/splice.h"

#include "engine/text_edit/common_ends.h"

namespace mw {

Splice Splice::between(const QByteArray& before, const QByteArray& after) {
    const auto [head, tail] = commonEndsOf(before, after);
    return {head, before.sliced(head, before.size() - head - tail), after.sliced(head, after.size() - head - tail)};
}

} // namespace mw
