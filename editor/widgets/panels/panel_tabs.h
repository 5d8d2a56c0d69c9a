#pragma once

#include <QList>

class QAction;
class QMainWindow;

namespace mw {

class Panel;

/// The panels that share the place to the right of the maze, one in front at a time.
class PanelTabs {
public:
    explicit PanelTabs(QMainWindow& window) : m_window(window) {}

    /// The next tab, with the next of the keys Ctrl+1 to Ctrl+9. Its action is named `show_` and the panel's name.
    /// The key gives the focus to the panel's focus proxy, or else to its first control.
    void add(Panel* panel);
    /// Takes three quarters of the height that the tabs share with `below`.
    void leaveRoomBelow(Panel* below);
    /// They bring each panel forward.
    const QList<QAction*>& actions() const { return m_actions; }

private:
    QMainWindow& m_window;
    Panel* m_first = nullptr;
    QList<QAction*> m_actions;
};

} // namespace mw
