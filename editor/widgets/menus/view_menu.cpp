#include "editor/widgets/menus/view_menu.h"

#include "editor/widgets/canvas/canvas.h"
#include "editor/widgets/controls.h"

#include <QDockWidget>
#include <QToolBar>

namespace mw {

ViewMenu::ViewMenu(Canvas& canvas, QToolBar& toolBar, QWidget* parent) : QMenu(tr("&View"), parent) {
    const QString wheelHelp = tr("Ctrl+wheel zooms at the pointer.");
    auto* zoomIn = makeAction(this, "zoomIn", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}, wheelHelp);
    auto* zoomOut = makeAction(this, "zoomOut", tr("Zoom &Out"), {tr("Ctrl+-")}, wheelHelp);
    auto* fit = makeAction(this, "zoomFit", tr("&Fit Maze"), {tr("Ctrl+/"), tr("Ctrl+0")}, tr("Shows the whole maze."));
    connect(zoomIn, &QAction::triggered, &canvas, [&canvas] { canvas.zoom(1); });
    connect(zoomOut, &QAction::triggered, &canvas, [&canvas] { canvas.zoom(-1); });
    connect(fit, &QAction::triggered, &canvas, &Canvas::fit);

    addActions({zoomIn, zoomOut, fit});
    addSeparator();
    for (const QDockWidget* panel : parent->findChildren<QDockWidget*>())
        if (panel->titleBarWidget() == nullptr) // Tabs cannot be closed.
            addAction(panel->toggleViewAction());
    toolBar.addSeparator();
    toolBar.addActions({zoomOut, zoomIn, fit});
}

} // namespace mw
