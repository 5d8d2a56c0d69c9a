#pragma once

#include "engine/render/theme.h"
#include "engine/sim/view.h"

#include <QImage>
#include <QRegion>

#include <vector>

class QPainter;

namespace mw {

/// What lies behind a maze: a scenery's picture, as high as the area and repeated across it, and the motes that drift
/// over that. Keep one for a view that paints often: it holds one repeat of the picture.
class Backdrop {
public:
    /// Fills `area`, as far as the painter's clip lets it. `theme` is from withColorsOf() or withScenery().
    void paint(QPainter& painter, const Theme& theme, const QRect& area);
    /// There are no motes until this is called. Returns what must be repainted.
    QRegion moveMotes(const Theme& theme, const QRect& area, Ticks now);

private:
    struct Mote {
        QRect box;
        qreal opacity = 0;

        bool operator==(const Mote&) const = default;
    };

    Theme m_theme;
    QImage m_picture;
    QImage m_motePicture;
    std::vector<Mote> m_motes;
};

} // namespace mw
