#pragma once

#include "app/play/input_latch.h"
#include "app/play/settings.h"

#include <QTimer>

namespace mw {

/// A widget that must know which gamepad is used, and how. It is asked while the focus is inside it.
class PadListener {
public:
    virtual ~PadListener() = default;
    /// True keeps the press from working the menu.
    virtual bool takePress(PadId pad, PadButton button) = 0;
};

/// Works menus for a gamepad, by typing at the widget that has the focus.
class MenuKeys {
public:
    explicit MenuKeys(QWidget& view);

    /// Types an arrow key, and repeats it until that control points nowhere.
    void point(Control control, Direction direction);
    /// The d-pad, A, B and Start always work menus, whatever they are bound to in a game.
    void press(Control control, PadId pad, PadButton button);
    void stop() { m_repeat.stop(); }

private:
    void type(Qt::Key key, bool isRepeat = false) const;

    QWidget& m_view;
    QTimer m_repeat;
    Control m_control;
    Qt::Key m_arrow = Qt::Key_unknown;
};

} // namespace mw
