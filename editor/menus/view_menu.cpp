#include "editor/menus/view_menu.h"

#include "editor/canvas/canvas.h"
#include "editor/ui/controls.h"

#include <QDockWidget>
#include <QToolBar>

namespace mw {

ViewMenu::ViewMenu(Canvas& canvas, QToolBar& toolBar, QWidget* parent)
    : QMenu(tr("&View"), parent), m_toolBar(toolBar) {
    const QString wheelHelp = tr("Ctrl+wheel zooms at the pointer.");
    auto* zoomIn = makeAction(this, "zoomIn", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}, wheelHelp);
    auto* zoomOut = makeAction(this, "zoomOut", tr("Zoom &Out"), {tr("Ctrl+-")}, wheelHelp);
    auto* fit = makeAction(this, "zoomFit", tr("&Fit Maze"), {tr("Ctrl+/"), tr("Ctrl+0")}, tr("Shows the whole maze."));
    connect(zoomIn, &QAction::triggered, &canvas, [&canvas] { canvas.zoom(1); });
    connect(zoomOut, &QAction::triggered, &canvas, [&canvas] { canvas.zoom(-1); });
    connect(fit, &QAction::triggered, &canvas, &Canvas::fit);

    addActions({zoomIn, zoomOut, fit});
    toolBar.addSeparator();
    toolBar.addActions({zoomOut, zoomIn, fit});
    addSeparator();
    toolBar.addSeparator();
    m_endOfLayers = addSeparator();
    connect(addLayer("grid", tr("Show &Grid"), tr("Ctrl+G"), tr("Draws the edges of the tiles.")), &QAction::toggled,
            &canvas, &Canvas::setGridShown);
    for (const QDockWidget* panel : parent->findChildren<QDockWidget*>())
        if (panel->titleBarWidget() == nullptr) // Tabs cannot be closed.
            addAction(panel->toggleViewAction());
}

QAction* ViewMenu::addLayer(const QString& name, const QString& text, const QKeySequence& key, const QString& help) {
    QAction* layer = makeAction(this, name, text, {key}, help);
    layer->setCheckable(true);
    insertAction(m_endOfLayers, layer);
    m_toolBar.addAction(layer);
    return layer;
}

} // namespace mw
