#pragma once

#include "engine/io/splice.h"

#include <vector>

namespace mw {

/// The difference between two texts, as few bytes: a stroke down a wide maze keeps its tiles and not its rows.
class Patch {
public:
    Patch(const QByteArray& before, const QByteArray& after);

    QByteArray applied(QByteArray before) const;
    QByteArray reverted(QByteArray after) const;
    qsizetype storedBytes() const;

private:
    /// In order, each offset counted after the splices before it.
    std::vector<Splice> m_splices;
};

} // namespace mw
