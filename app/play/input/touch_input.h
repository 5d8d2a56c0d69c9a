#pragma once

#include "app/play/settings.h"
#include "engine/level/geometry.h"

#include <QAbstractButton>
#include <QPointF>

namespace mw {

/// The on-screen d-pad or joystick. A thumb can slide from one direction to the next without lifting.
class TouchPad : public QWidget {
    Q_OBJECT

public:
    static constexpr int diameter = 132;

    explicit TouchPad(QWidget* parent);

    void setKind(TouchControls kind);

signals:
    /// Direction::None when let go.
    void pointed(mw::Direction direction);

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { tiltTo({}); }
    void hideEvent(QHideEvent*) override { tiltTo({}); }
    void paintEvent(QPaintEvent* event) override;

private:
    void tiltTo(QPointF tilt);

    TouchControls m_kind = TouchControls::Pad;
    QPointF m_tilt;
    Direction m_direction = Direction::None;
};

/// For those who play with a mouse or a finger.
class PauseButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit PauseButton(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace mw
