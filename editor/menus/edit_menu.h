#pragma once

#include "editor/canvas/canvas.h"
#include "editor/tools/toolbox.h"

#include <QKeySequence>
#include <QMenu>

#include <functional>

class QToolBar;

namespace mw {

/// Undo, the clipboard and the selection. Their keys work wherever the focus is, unless a field has a use for them.
/// Erase and Select All, which every list knows, need it on the canvas.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(Document& document, Toolbox& toolbox, Canvas& canvas, QToolBar& toolBar, QWidget* parent);

signals:
    /// The clipboard holds a whole level, and no tiles.
    void levelPasted();
    void reported(const QString& news);

private:
    void addHistory(QToolBar& toolBar);
    void addSelection();
    QAction* add(QAction* action, const std::function<void()>& act);
    QAction* addForSelection(QAction* action, const std::function<void()>& act);
    void addTurn(const QString& name, const QString& text, const QKeySequence& key, Turn turn);
    void cut();
    void copy();
    void paste();
    void selectAll();

    Document& m_document;
    Toolbox& m_toolbox;
    Canvas& m_canvas;
    /// The clipboard has only its tiles. While they are there, a paste brings the rest too.
    std::optional<Clip> m_copied;
};

} // namespace mw
