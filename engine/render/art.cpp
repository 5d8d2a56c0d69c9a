#include "engine/render/art.h"

#include <QFont>

#include <algorithm>

namespace mw::art {

QBrush shaded(const QColor& color, qreal top, qreal bottom) {
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, mixed(color, Qt::white, 0.35)}, {0.45, color}, {1, mixed(color, QColor(150, 30, 70), 0.2)}});
    return gradient;
}

void disc(QPainter& painter, QPointF center, qreal radiusX, qreal radiusY, const QBrush& brush) {
    painter.setBrush(brush);
    painter.drawEllipse(center, radiusX, radiusY);
}

void disc(QPainter& painter, QPointF center, qreal radius, const QBrush& brush) {
    disc(painter, center, radius, radius, brush);
}

void halo(QPainter& painter, QPointF center, qreal radius, const QColor& color) {
    QRadialGradient gradient(center, radius);
    gradient.setStops({{0.3, color}, {0.7, withAlpha(color, color.alphaF() * 0.3)}, {1, withAlpha(color, 0)}});
    disc(painter, center, radius, gradient);
}

void stroke(QPainter& painter, const QPainterPath& path, qreal width, const QBrush& brush) {
    painter.strokePath(path, QPen(brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void solid(QPainter& painter, const QPainterPath& path, const QBrush& brush) {
    QPainterPath closed = path;
    closed.closeSubpath();
    painter.fillPath(closed, brush);
    stroke(painter, closed, 0.06, brush);
}

QPainterPath lettering(const QString& text, QSizeF room) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(64);
    QPainterPath letters;
    letters.addText(QPointF(), font, text);
    const QRectF bounds = letters.boundingRect();
    if (bounds.isEmpty())
        return {};
    const qreal scale = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    return QTransform::fromScale(scale, scale).map(letters.translated(-bounds.center()));
}

QPainterPath lines(std::initializer_list<QPointF> points) {
    QPainterPath path;
    path.addPolygon(QPolygonF(QList<QPointF>(points)));
    return path;
}

QPainterPath curves(std::initializer_list<QPointF> points) {
    const std::span<const QPointF> all(points);
    QPainterPath path(all.front());
    for (std::size_t end = 2; end < all.size(); end += 2)
        path.quadTo(all[end - 1], all[end]);
    return path;
}

QPainterPath mirrored(const QPainterPath& half) {
    QPainterPath whole = half;
    whole.connectPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    return whole;
}

} // namespace mw::art
