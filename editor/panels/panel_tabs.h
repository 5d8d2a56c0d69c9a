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
    explicit PanelTabs(QMainWindow& window);

    /// The next tab, with the next of the keys Ctrl+1 to Ctrl+9. Its action is named `show_` and the panel's name.
    /// The key gives the focus to the panel's focus proxy, or else to its first control.
    void add(Panel* panel);
    /// The last tab, which can also stand under the others, with a title bar to drag it by. Closing it there makes it a
    /// tab again.
    void addDetachable(Panel* panel);
    /// The panel under the tabs.
    void addBelow(Panel* panel);
    /// The tabs take three quarters of the height that they share with the panel below.
    void giveUsualSizes();
    /// Moves the tab that was added first to the left end of its bar.
    void leadWithFirstTab();
    /// They bring each panel forward. The last is apartSwitch().
    QList<QAction*> actions() const { return m_actions + QList{m_apart}; }
    /// Takes the detachable tab out of the others. It is named `standApart`.
    QAction* apartSwitch() const { return m_apart; }

signals:
    /// The panels have been put in their saved or their usual places.
    void placed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Sets the switch by where the panel is, after something else has moved it.
    void followLayout();
    /// Where the names have no room, the tabs behind show the icon that has their panel's name.
    void fitNames();
    void place(bool isApart);

    QMainWindow& m_window;
    Panel* m_first = nullptr;
    Panel* m_detachable = nullptr;
    Panel* m_below = nullptr;
    QAction* m_apart;
    QList<QAction*> m_actions;
};

} // namespace mw
