#include "editor/widgets/menus/file_menu.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/files/file_controller.h"

#include <QToolBar>

namespace mw {

FileMenu::FileMenu(FileController& files, QToolBar& toolBar, QWidget* parent) : QMenu(tr("&File"), parent) {
    auto* create = makeAction(this, "new", tr("&New…"), {QKeySequence::New}, tr("Begins a level of any size."));
    auto* open = makeAction(this, "open", tr("&Open…"), {QKeySequence::Open}, tr("Opens a level file."));
    auto* save = makeAction(this, "save", tr("&Save"), {QKeySequence::Save}, tr("Saves the level, playable or not."));
    auto* saveAs = makeAction(this, "saveAs", tr("Save &As…"), {tr("Ctrl+Shift+S")}, tr("Saves under another name."));
    auto* leave = makeAction(this, "leave", tr("Back to &Title"), {tr("Ctrl+W")}, tr("The level stays open here."));
    connect(create, &QAction::triggered, &files, &FileController::createLevel);
    connect(open, &QAction::triggered, &files, &FileController::chooseAndOpen);
    connect(save, &QAction::triggered, &files, &FileController::save);
    connect(saveAs, &QAction::triggered, &files, &FileController::saveAs);
    connect(leave, &QAction::triggered, this, &FileMenu::leaveRequested);

    addActions({create, open, save, saveAs});
    addSeparator();
    addAction(leave);
    toolBar.addActions({leave, create, open, save});
}

} // namespace mw
