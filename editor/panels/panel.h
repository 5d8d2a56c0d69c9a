#pragma once

#include <QBoxLayout>
#include <QDockWidget>
#include <QList>

#include <functional>

class QAction;
class QMainWindow;

namespace mw {

class Document;

/// A dock whose contents stand in one column.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    /// `preferred` is the size of its contents in a fresh layout.
    Panel(const QString& name, const QString& title, QSize preferred);

    /// Opens a closed panel, and brings its tab to the front.
    void bringForward();
    /// Neither closed nor behind another tab.
    bool isShowing() const;
    /// Null restores the usual bar, with the title and a close button.
    void setTitleBar(QWidget* bar);

protected:
    void showEvent(QShowEvent* event) override;
    QBoxLayout& column() { return *m_column; }
    /// As makeAction(), with an icon that many commands share.
    QAction* makeCommand(const QString& name, const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                         const QString& help, const std::function<void()>& act);
    /// Calls `refresh` now and after each change, except while the panel is out of sight: it catches up on showing.
    void follow(const Document& document, const std::function<void()>& refresh);

private:
    /// Qt gives the close button the base style's blurred icon, whatever the style sheet names.
    void setCloseIcon();

    QBoxLayout* m_column = nullptr;
};

/// Gives a widget a context menu of actions whose keys, while it has the focus, win over the same keys in the menus.
void addLocalActions(QWidget& widget, const QList<QAction*>& actions);

/// Puts back a panel that is being dragged. Qt crashes if the layout is changed or destroyed during a drag.
void cancelPanelDrag(const QWidget& page);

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
    /// An action that brings each tab forward, and then apartSwitch().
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
