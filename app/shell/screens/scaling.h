#pragma once

#include <QPainter>

namespace mw {

/// How much the widget's screen has grown with the window: 1 up to 1280 x 720, and 1.5 at 1920 x 1080. Screens are
/// written for 1, and must then fit 800 x 600.
qreal scaleOf(const QWidget& widget);

/// Grows the style sheet's pixels, the layouts' margins and spacing, and the widgets' margins and least and greatest
/// sizes. A Screen calls it for itself. That leaves a widget its own size hint and painting.
void scaleContents(QWidget& screen);

/// Paints a widget as if its screen had not grown.
class ScaledPainter : public QPainter {
public:
    explicit ScaledPainter(QWidget& widget);

    /// The widget's rectangle, in the painter's units.
    QRectF room() const { return m_room; }

private:
    QRectF m_room;
};

} // namespace mw
