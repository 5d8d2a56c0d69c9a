#pragma once

#include "app/play/settings.h"
#include "engine/run/input_latch.h"

#include <QObject>

class QKeyEvent;

namespace mw {

class Seats;

/// Feeds a widget's steering keys into the latch. Keys that are not bound pass on.
class KeyboardInput : public QObject {
    Q_OBJECT

public:
    KeyboardInput(QWidget& view, InputLatch& latch);

    void setBindings(const KeyBindings& keys) { m_keys = keys; }

    /// While there are seats, their keys steer in place of the bound ones.
    void setSeats(Seats* seats) { m_seats = seats; }

signals:
    void pausePressed();
    void escapePressed();
    void mutePressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& key);
    bool steerSeat(const QKeyEvent& key);

    InputLatch& m_latch;
    Seats* m_seats = nullptr;
    KeyBindings m_keys = Settings().keys;
};

} // namespace mw
