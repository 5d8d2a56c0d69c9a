#include "editor/document/patch.h"

#include <QList>

namespace mw {

Patch::Patch(const QByteArray& before, const QByteArray& after) {
    const Splice whole = Splice::between(before, after);
    const QList<QByteArray> oldLines = whole.removed.split('\n');
    const QList<QByteArray> newLines = whole.inserted.split('\n');
    if (oldLines.size() != newLines.size()) {
        m_splices = {whole};
        return;
    }
    qsizetype lineStart = whole.offset;
    for (qsizetype line = 0; line < newLines.size(); ++line) {
        Splice splice = Splice::between(oldLines[line], newLines[line]);
        splice.offset += lineStart;
        if (!splice.isEmpty())
            m_splices.push_back(std::move(splice));
        lineStart += newLines[line].size() + 1;
    }
}

QByteArray Patch::applied(QByteArray before) const {
    for (const Splice& splice : m_splices)
        before = splice.appliedTo(std::move(before));
    return before;
}

QByteArray Patch::reverted(QByteArray after) const {
    for (auto splice = m_splices.rbegin(); splice != m_splices.rend(); ++splice)
        after = splice->inverse().appliedTo(std::move(after));
    return after;
}

qsizetype Patch::storedBytes() const {
    qsizetype bytes = 0;
    for (const Splice& splice : m_splices)
        bytes += splice.removed.size() + splice.inserted.size();
    return bytes;
}

} // namespace mw
