#pragma once

#include <QList>
#include <QObject>

class QAction;
class QMainWindow;

namespace mw {

class Panel;

/// The panels that share the place to the right of the maze, one in front at a time.
class PanelTabs : public QObject {
    Q_OBJECT

public:
    explicit PanelTabs(QMainWindow& window) : m_window(window) {}

    /// The next tab, with the next of the keys Ctrl+1 to Ctrl+9. Its action is named `show_` and the panel's name.
    /// The key gives the focus to the panel's focus proxy, or else to its first control.
    void add(Panel* panel);
    /// Takes three quarters of the height that the tabs share with `below`.
    void leaveRoomBelow(Panel* below);
    /// Lets one tab stand under the others, with a title bar to drag it by. Closing it there makes it a tab again.
    /// Gives the switch for that, which is named `standApart`.
    QAction* makeDetachable(Panel* panel);
    /// Sets that switch by where the panel is, after something else has moved it.
    void followLayout();
    /// They bring each panel forward.
    const QList<QAction*>& actions() const { return m_actions; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place(bool isApart);

    QMainWindow& m_window;
    Panel* m_first = nullptr;
    Panel* m_detachable = nullptr;
    QAction* m_apart = nullptr;
    QList<QAction*> m_actions;
};

} // namespace mw
