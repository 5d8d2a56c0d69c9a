#pragma once

#include <cmath>
#include <cstdint>

// The module has no Qt, but places its figures with the window's own code in engine/render, which speaks in Qt's
// points. This is the little of Qt that those files use. Only the module's build includes it, under Qt's header names.

using qreal = double;
using QRgb = std::uint32_t;

// Named by declarations that the module never calls.
class QImage;
class QRectF;
class QString;

struct QColor {
    bool operator==(const QColor&) const = default;
};

inline int qRound(qreal value) {
    return static_cast<int>(std::lround(value));
}

struct QPoint {
    int x = 0;
    int y = 0;
};

class QPointF {
public:
    constexpr QPointF() = default;
    constexpr QPointF(qreal x, qreal y) : m_x(x), m_y(y) {}

    qreal x() const { return m_x; }
    qreal y() const { return m_y; }
    qreal& ry() { return m_y; }
    void setX(qreal x) { m_x = x; }
    void setY(qreal y) { m_y = y; }
    bool isNull() const { return m_x == 0 && m_y == 0; }
    QPoint toPoint() const { return {qRound(m_x), qRound(m_y)}; }
    static qreal dotProduct(QPointF a, QPointF b) { return a.m_x * b.m_x + a.m_y * b.m_y; }

    QPointF operator+(QPointF other) const { return {m_x + other.m_x, m_y + other.m_y}; }
    QPointF operator-(QPointF other) const { return {m_x - other.m_x, m_y - other.m_y}; }
    QPointF operator*(qreal factor) const { return {m_x * factor, m_y * factor}; }
    QPointF operator/(qreal divisor) const { return {m_x / divisor, m_y / divisor}; }
    QPointF& operator+=(QPointF other) { return *this = *this + other; }
    bool operator==(const QPointF&) const = default;

private:
    qreal m_x = 0;
    qreal m_y = 0;
};

struct QLineF {
    QPointF from;
    QPointF to;

    qreal length() const { return std::sqrt(QPointF::dotProduct(to - from, to - from)); }
};

struct QRect {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    bool contains(QPoint point) const {
        return point.x >= left && point.x < left + width && point.y >= top && point.y < top + height;
    }
};
