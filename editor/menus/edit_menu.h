#pragma once

#include "editor/canvas/canvas.h"
#include "editor/tools/toolbox.h"

#include <QKeySequence>
#include <QMenu>

#include <functional>

class QMenu;
class QToolBar;

namespace mw {

class Document;

class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(Document& document, QToolBar& toolBar, QWidget* parent);
};

/// The clipboard and the selection, as entries of a menu. Their keys work wherever the focus is, unless a
/// field has a use for them. Erase and Select All, which every list knows, need it on the canvas.
class SelectionActions : public QObject {
    Q_OBJECT

public:
    SelectionActions(const Document& document, Toolbox& toolbox, Canvas& canvas, QMenu& menu);

signals:
    /// The clipboard holds a whole level, and no tiles.
    void levelPasted();
    void reported(const QString& news);

private:
    QAction* add(QAction* action, const std::function<void()>& act);
    QAction* addForSelection(QAction* action, const std::function<void()>& act);
    void addTurn(const QString& name, const QString& text, const QKeySequence& key, Turn turn);
    void cut();
    void copy();
    void paste();
    void selectAll();

    const Document& m_document;
    Toolbox& m_toolbox;
    Canvas& m_canvas;
    QMenu& m_menu;
    /// The clipboard has only its tiles. While they are there, a paste brings the rest too.
    std::optional<Clip> m_copied;
};

} // namespace mw
