#include "app/play/input/touch_input.h"

#include "app/play/hud_layout.h"
#include "app/play/input/gamepads.h"
#include "editor/ui/look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw {
namespace {

/// How far the joystick's knob moves, in pixels.
constexpr qreal knobTravel = 32;

void beginTouchControl(QPainter& painter, const QRectF& bounds) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(bounds.center());
    painter.setPen(QPen(look::frame.lighter(150), 1.5));
    painter.setBrush(look::plate);
}

/// Points up.
void paintPadArm(QPainter& painter, TouchControls kind, bool held) {
    QColor arrow = held ? look::accent : look::muted;
    if (kind == TouchControls::Pad) {
        painter.setBrush(held ? look::accent : look::plate);
        painter.drawRoundedRect(QRectF(-21, -65, 42, 42), 10, 10);
        arrow = held ? look::desk : look::text;
    }
    const qreal tip = kind == TouchControls::Pad ? -49 : -56;
    painter.setPen(QPen(arrow, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-8, tip + 8}, {0, tip}, {8, tip + 8}}));
}

} // namespace

TouchPad::TouchPad(QWidget* parent) : QWidget(parent) {
    setObjectName("touchPad");
    setFixedSize(diameter, diameter);
    setCursor(Qt::PointingHandCursor);
}

void TouchPad::setKind(TouchControls kind) {
    m_kind = kind;
    setAccessibleName(kind == TouchControls::Stick ? tr("On-screen joystick") : tr("On-screen direction pad"));
    update();
}

void TouchPad::mouseMoveEvent(QMouseEvent* event) {
    const QPointF tilt = (event->position() - QRectF(rect()).center()) / knobTravel;
    tiltTo(tilt / std::max(1.0, std::hypot(tilt.x(), tilt.y())));
}

void TouchPad::tiltTo(QPointF tilt) {
    m_tilt = tilt;
    update();
    const Direction direction = stickDirection(tilt, m_direction);
    if (std::exchange(m_direction, direction) != direction)
        emit pointed(direction);
}

void TouchPad::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    beginTouchControl(painter, rect());
    if (m_kind == TouchControls::Stick)
        painter.drawEllipse(QPointF(), 65, 65);
    for (const Direction direction : allDirections) {
        painter.save();
        painter.rotate(-90.0 * static_cast<int>(direction));
        paintPadArm(painter, m_kind, direction == m_direction);
        painter.restore();
    }
    if (m_kind == TouchControls::Stick) {
        painter.setBrush(m_direction != Direction::None ? look::accent : look::muted);
        painter.drawEllipse(m_tilt * knobTravel, 26, 26);
    }
}

PauseButton::PauseButton(QWidget* parent) : QAbstractButton(parent) {
    setObjectName("pauseButton");
    setAccessibleName(tr("Pause"));
    setFocusPolicy(Qt::NoFocus);
    setFixedSize(pauseCorner);
    setCursor(Qt::PointingHandCursor);
}

void PauseButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    beginTouchControl(painter, rect());
    painter.drawRoundedRect(QRectF(-20, -12, 40, 24), 8, 8);
    painter.setPen(QPen(isDown() ? look::accent : look::text, 3, Qt::SolidLine, Qt::RoundCap));
    for (const int x : {-4, 4})
        painter.drawLine(x, -5, x, 5);
}

} // namespace mw
