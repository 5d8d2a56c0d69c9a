#pragma once

#include "app/play/settings.h"
#include "engine/level/geometry.h"
#include "engine/run/input_latch.h"

#include <QAbstractButton>
#include <QObject>
#include <QPointF>

namespace mw {

/// Steers by dragging over a widget. Qt turns a finger into a mouse, so this serves both. One drag can turn many times.
class SwipeInput : public QObject {
    Q_OBJECT

public:
    SwipeInput(QWidget& view, InputLatch& latch);

    void setEnabled(bool enabled) { m_enabled = enabled; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    InputLatch& m_latch;
    QPointF m_anchor;
    bool m_enabled = false;
};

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
