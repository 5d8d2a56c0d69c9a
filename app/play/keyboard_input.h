#pragma once

#include "app/play/input_latch.h"

#include <QObject>

namespace mw {

/// Feeds a widget's steering keys into the latch.
class KeyboardInput : public QObject {
    Q_OBJECT

public:
    KeyboardInput(QWidget& view, InputLatch& latch);

signals:
    void pausePressed();
    void escapePressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    InputLatch& m_latch;
};

} // namespace mw
