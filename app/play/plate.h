#pragma once

#include "editor/ui/look.h"
#include "engine/render/text.h"

#include <QImage>
#include <QPainter>
#include <QRegion>

#include <any>
#include <tuple>
#include <utility>
#include <vector>

namespace mw {

inline QFont plateFont(qreal pixelSize, QFont::Weight weight = QFont::Normal, qreal letterSpacing = 0) {
    QFont font;
    font.setPixelSize(qMax(1, qRound(pixelSize)));
    font.setWeight(weight);
    if (weight == QFont::Bold)
        font = displayFont(pixelSize);
    font.setLetterSpacing(QFont::AbsoluteSpacing, letterSpacing);
    return font;
}

/// Pictures over the game, each drawn again only when what it shows changes. OpenGL does not antialias curves, so
/// everything but the scene reaches the surface this way. Each frame lists its plates, back to front, between begin()
/// and end().
class Plates {
public:
    void begin(qreal pixelRatio) {
        m_count = 0;
        m_pixelRatio = pixelRatio;
    }

    /// `draw` gets a painter, the plate's own rectangle and `facts`, which must be all that the picture depends on.
    template <typename... Facts>
    void show(const QRect& place, void (*draw)(QPainter&, const QRectF&, Facts...),
              const std::remove_cvref_t<Facts>&... facts) {
        using Content = std::tuple<decltype(draw), qreal, QSize, std::remove_cvref_t<Facts>...>;
        Plate& plate = m_count < m_plates.size() ? m_plates[m_count] : m_plates.emplace_back();
        ++m_count;
        const QSize size = place.size();
        const auto content = std::tie(draw, m_pixelRatio, size, facts...);
        const auto* shown = std::any_cast<Content>(&plate.content);
        const bool isDrawn = shown != nullptr && *shown == content;
        if (!isDrawn || plate.place != place)
            m_dirty += QRegion(std::exchange(plate.place, place)) + place;
        if (isDrawn)
            return;
        plate.content = Content(content);
        plate.picture = QImage(size * m_pixelRatio, QImage::Format_ARGB32_Premultiplied);
        if (plate.picture.isNull())
            return;
        plate.picture.setDevicePixelRatio(m_pixelRatio);
        plate.picture.fill(Qt::transparent);
        QPainter painter(&plate.picture);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, QRectF(QPointF(), size), facts...);
    }

    /// Drops the plates that this frame did not list. Returns what must be repainted.
    QRegion end() {
        for (; m_plates.size() > m_count; m_plates.pop_back())
            m_dirty += m_plates.back().place;
        return std::exchange(m_dirty, {});
    }

    void paint(QPainter& painter, const QRegion& exposed) const {
        for (const Plate& plate : m_plates)
            if (exposed.intersects(plate.place))
                painter.drawImage(plate.place.topLeft(), plate.picture);
    }

private:
    struct Plate {
        std::any content;
        QRect place;
        QImage picture;
    };

    std::vector<Plate> m_plates;
    std::size_t m_count = 0;
    qreal m_pixelRatio = 1;
    QRegion m_dirty;
};

} // namespace mw
