#pragma once

#include "editor/ui/look.h"
#include "engine/render/typeface.h"

#include <QImage>
#include <QPainter>
#include <QRegion>

#include <optional>
#include <utility>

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

/// A picture over the game that is drawn again only when its content changes. OpenGL does not antialias curves, so
/// everything but the scene reaches the surface this way.
template <typename Content>
class Plate {
public:
    /// `draw` gets a painter, the plate's own rectangle, the content and `more`. Returns what must be repainted.
    template <typename Draw, typename... More>
    QRegion show(const Content& content, const QRect& place, qreal pixelRatio, Draw draw, const More&... more) {
        if (m_content == content && m_place == place && m_picture.devicePixelRatio() == pixelRatio)
            return {};
        const QRegion dirty = QRegion(m_place) + place;
        m_content = content;
        m_place = place;
        m_picture = QImage(place.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        if (m_picture.isNull())
            return dirty;
        m_picture.setDevicePixelRatio(pixelRatio);
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, QRectF(QPointF(), place.size()), content, more...);
        return dirty;
    }

    QRegion hide() { return m_content ? std::exchange(*this, {}).m_place : QRegion(); }

    bool shows(const Content& content) const { return m_content == content; }
    /// Empty while hidden.
    QRect place() const { return m_place; }

    void paint(QPainter& painter, const QRegion& exposed) const {
        if (exposed.intersects(m_place))
            painter.drawImage(m_place.topLeft(), m_picture);
    }

private:
    std::optional<Content> m_content;
    QRect m_place;
    QImage m_picture;
};

} // namespace mw
