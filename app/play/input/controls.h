#pragma once

#include "app/play/input/gamepads.h"
#include "app/play/input/menu_keys.h"
#include "app/play/input/swipe_input.h"
#include "app/play/settings.h"

#include <QMargins>

namespace mw {

class KeyboardInput;
class TouchPad;
class TouchPauseButton;

/// Every input device of a game view, which owns it.
class Controls : public QObject {
    Q_OBJECT

public:
    Controls(QWidget& view, InputLatch& latch);

    void apply(const Settings& settings);
    /// True while a game is steered, false (as at first) while a menu is up.
    void setSteering(bool steering);
    /// The room that the on-screen pad wants. It is the same under a menu, so that pausing does not move the maze.
    QMargins covered() const;

signals:
    void pausePressed();
    void escapePressed();
    void mutePressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void steer(Control control, Direction direction);
    void onPadButton(PadButton button);
    void placeTouchControls();

    QWidget& m_view;
    InputLatch& m_latch;
    KeyboardInput* m_keyboard;
    TouchPad* m_touchPad;
    TouchPauseButton* m_touchPause;
    SwipeInput m_swipes;
    Gamepads m_gamepads;
    MenuKeys m_menuKeys;
    TouchControls m_touchControls = TouchControls::None;
    bool m_steering = false;
};

} // namespace mw
