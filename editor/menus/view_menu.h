#pragma once

#include <QMenu>

class QToolBar;

namespace mw {

class Canvas;
class Document;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Canvas& canvas, QToolBar& toolBar, QWidget* parent);

    /// A switch for a layer over the maze, beside the grid's in the menu and on the tool bar.
    QAction* addLayer(const QString& name, const QString& text, const QKeySequence& key, const QString& help);
    /// In the menu only, under the latest layer.
    void addLayerCommand(QAction* command) { insertAction(m_endOfLayers, command); }
    /// For each signal that the level uses, an entry and a button on the canvas that show the maze with it on.
    void addSignalFlips(Canvas& canvas, const Document& document);

private:
    QToolBar& m_toolBar;
    QAction* m_endOfLayers = nullptr;
};

} // namespace mw
