#pragma once

#include <QMenu>

class QToolBar;

namespace mw {

class Canvas;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Canvas& canvas, QToolBar& toolBar, QWidget* parent);

    /// A switch for a layer over the maze, beside the grid's in the menu and on the tool bar.
    QAction* addLayer(const QString& name, const QString& text, const QKeySequence& key, const QString& help);
    /// In the menu only, under the latest layer.
    void addLayerCommand(QAction* command) { insertAction(m_endOfLayers, command); }

private:
    QToolBar& m_toolBar;
    QAction* m_endOfLayers = nullptr;
};

} // namespace mw
