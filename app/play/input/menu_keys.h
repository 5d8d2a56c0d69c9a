#pragma once

#include "app/play/input_latch.h"

#include <QTimer>

namespace mw {

/// Works menus for a gamepad, by typing at the widget that has the focus.
class MenuKeys {
public:
    explicit MenuKeys(QWidget& view);

    /// Types an arrow key, and repeats it until that control points nowhere.
    void point(Control control, Direction direction);
    void type(Qt::Key key, bool isRepeat = false) const;
    void stop() { m_repeat.stop(); }

private:
    QWidget& m_view;
    QTimer m_repeat;
    Control m_control;
    Qt::Key m_arrow = Qt::Key_unknown;
};

} // namespace mw
