#pragma once

#include "app/play/input_latch.h"
#include "app/play/settings.h"

#include <QObject>

class QKeyEvent;

namespace mw {

/// Feeds a widget's steering keys into the latch. Keys that are not bound pass on.
class KeyboardInput : public QObject {
    Q_OBJECT

public:
    KeyboardInput(QWidget& view, InputLatch& latch);

    void setBindings(const KeyBindings& keys) { m_keys = keys; }

signals:
    void pausePressed();
    void escapePressed();
    void mutePressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& key);

    InputLatch& m_latch;
    KeyBindings m_keys = Settings().keys;
};

} // namespace mw
