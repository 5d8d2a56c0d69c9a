#pragma once

#include "app/play/input_latch.h"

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

} // namespace mw
