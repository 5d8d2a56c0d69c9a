#pragma once

#include <QDockWidget>
#include <QList>

#include <functional>

class QAction;
class QVBoxLayout;
class QWidget;

namespace mw {

class Document;

/// A dock whose contents stand in one column.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    /// `preferred` is the size of its contents in a fresh layout.
    Panel(const QString& name, const QString& title, QSize preferred);

    /// Opens it if it was closed, and brings its tab to the front.
    void bringForward();
    /// Neither closed nor behind another tab.
    bool isShowing() const;
    /// Null gives it the usual one, with its title and a close button.
    void setTitleBar(QWidget* bar);

protected:
    void showEvent(QShowEvent* event) override;
    QVBoxLayout& column() { return *m_column; }
    /// Calls `refresh` now and after each change, except while the panel is out of sight: it catches up on showing.
    void follow(const Document& document, const std::function<void()>& refresh);

private:
    void setCloseIcon();

    QVBoxLayout* m_column;
};

/// Gives a widget a context menu of actions whose keys, while it has the focus, win over the same keys in the menus.
void addLocalActions(QWidget& widget, const QList<QAction*>& actions);

/// Puts back a panel that is being dragged. Qt crashes if the layout is changed or destroyed during a drag.
void cancelPanelDrag(const QWidget& page);

} // namespace mw
