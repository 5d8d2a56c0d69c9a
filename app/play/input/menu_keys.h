#pragma once

#include "app/play/settings.h"
#include "engine/run/input_latch.h"

#include <QTimer>

class QKeyEvent;

namespace mw {

/// A widget that must know which gamepad is used, and how. It is asked while the focus is inside it.
class PadListener {
public:
    virtual ~PadListener() = default;
    /// True keeps the press from working the menu.
    virtual bool takePress(PadId pad, PadButton button) = 0;
};

/// A widget that reads letter keys itself. While the focus is inside it, steering keys are not turned into arrows.
class LetterListener {
public:
    virtual ~LetterListener() = default;
    virtual bool takesLetters() const { return true; }
};

/// Works menus for a gamepad and for the steering keys, by typing at the widget that has the focus.
class MenuKeys : public QObject {
    Q_OBJECT

public:
    explicit MenuKeys(QWidget& view);

    /// Types an arrow key, and repeats it until that control points nowhere.
    void point(Control control, Direction direction);
    /// The d-pad, A, B and Start always work menus, whatever they are bound to in a game.
    void press(Control control, PadId pad, PadButton button);
    void setBindings(const KeyBindings& keys) { m_keys = keys; }
    void setMenuUp(bool isUp);

signals:
    /// What any device has just asked of a menu.
    void moved();
    void chose();
    void wentBack();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isInMenu(const QWidget* widget) const;
    /// True if the key was sent on as an arrow.
    bool onKeyPress(QWidget& target, const QKeyEvent& key);
    void type(Qt::Key key, bool isRepeat = false) const;

    QWidget& m_view;
    KeyBindings m_keys = Settings().keys;
    bool m_isMenuUp = true;
    QTimer m_repeat;
    Control m_control;
    Qt::Key m_arrow = Qt::Key_unknown;
};

} // namespace mw
