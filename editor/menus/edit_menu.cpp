#include "editor/menus/edit_menu.h"

#include "editor/document/document.h"
#include "editor/ui/controls.h"

#include <QToolBar>

namespace mw {

EditMenu::EditMenu(Document& document, QToolBar& toolBar, QWidget* parent) : QMenu(tr("&Edit"), parent) {
    auto* undo = makeAction(this, "undo", tr("&Undo"), {QKeySequence::Undo}, tr("Takes back the last edit."));
    auto* redo = makeAction(this, "redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, tr("Makes it again."));
    connect(undo, &QAction::triggered, &document, &Document::undo);
    connect(redo, &QAction::triggered, &document, &Document::redo);

    const auto refresh = [undo, redo, &document] {
        const QUndoStack& history = document.history();
        undo->setEnabled(history.canUndo() || document.hasDraft());
        redo->setEnabled(history.canRedo());
    };
    // Not with each edit: any change to an action lays out its toolbar again, and then the whole window.
    connect(this, &QMenu::aboutToShow, this, [undo, redo, &document] {
        undo->setText(tr("&Undo %1").arg(document.history().undoText()).trimmed());
        redo->setText(tr("&Redo %1").arg(document.history().redoText()).trimmed());
    });
    undo->setIconText(undo->iconText());
    redo->setIconText(redo->iconText());
    connect(&document, &Document::changed, this, refresh);
    connect(&document.history(), &QUndoStack::indexChanged, this, refresh);
    refresh();

    addActions({undo, redo});
    toolBar.addSeparator();
    toolBar.addActions({undo, redo});
}

} // namespace mw
