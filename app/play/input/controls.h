#pragma once

#include "app/play/input/gamepads.h"
#include "app/play/input/menu_keys.h"
#include "app/play/settings.h"

#include <QSize>

class QAbstractButton;
class QMouseEvent;

namespace mw {

class Seats;
class TouchPad;

/// Every input device of a game view, which owns it.
class Controls : public QObject {
    Q_OBJECT

public:
    Controls(QWidget& view, InputLatch& latch);

    void apply(const Settings& settings);
    /// True while a game is steered, false (as at first) while a menu is up.
    void setSteering(bool steering);
    /// Not wanted over a time bar, which has its own.
    void setPauseButtonWanted(bool wanted);
    /// In Together and Versus, each controller steers its own seat and no other. Null in any other game.
    void setSeats(Seats* seats);
    /// The bottom right corner that the on-screen pad takes, if any. It is the same under a menu, so that pausing does
    /// not move the maze.
    QSize padCorner() const;
    const MenuKeys& menuKeys() const { return m_menuKeys; }

signals:
    void pausePressed();
    void escapePressed();
    void mutePressed();
    /// A gamepad was plugged in, or one of its buttons was pressed.
    void padNoticed(mw::PadId pad);
    void padUnplugged(mw::PadId pad);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// These two give false for an event that passes on, such as a key that is not bound.
    bool onKeyPress(const QKeyEvent& key);
    bool steerSeat(const QKeyEvent& key);
    /// Qt turns a finger into a mouse, so this serves both. One drag can turn many times.
    void swipe(const QMouseEvent& mouse);
    void steerWithPad(PadId pad, Control control, Direction direction);
    void steerWithHeldPads();
    void pointWithPad(PadId pad, Control control, Direction direction);
    void onPadButton(PadId pad, PadButton button);
    void placeTouchControls();

    QWidget& m_view;
    InputLatch& m_latch;
    Seats* m_seats = nullptr;
    KeyBindings m_keys = Settings().keys;
    PadBindings m_padButtons = Settings().padButtons;
    TouchPad* m_touchPad;
    QAbstractButton* m_pause;
    QPointF m_swipeAnchor;
    Gamepads m_gamepads;
    MenuKeys m_menuKeys;
    TouchControls m_touchControls = TouchControls::None;
    bool m_steering = false;
    bool m_wantsPauseButton = true;
};

} // namespace mw
