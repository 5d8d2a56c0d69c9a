#include "editor/menus/view_menu.h"

#include "editor/canvas/canvas.h"
#include "editor/document/piece_edits.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"

#include <QBoxLayout>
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

void ViewMenu::addSignalFlips(Canvas& canvas, const Document& document) {
    QList<QAction*> flips;
    for (const Signal signal : allSignals) {
        QAction* flip = flips.emplace_back(makeAction(
            &canvas, "flip_" + signalName(signal), tr("Signal %1").arg(signalName(signal)),
            {tr("Alt+%1").arg(ordinal(signal) + 5)}, tr("Shows the maze with it on. Games start with it off.")));
        flip->setIcon(tileIcon(switchTile(signal)));
        flip->setCheckable(true);
        connect(flip, &QAction::toggled, &canvas,
                [&canvas, signal] { canvas.showSignals(canvas.signalsOn().flipped(signal)); });
        connect(&document, &Document::replaced, flip, [flip] { flip->setChecked(false); });
    }
    insertActions(m_endOfLayers, flips);
    QToolBar* bar = makeButtonRow(flips);
    bar->setCursor(Qt::ArrowCursor);
    // Over the canvas and not beside it, so that the maze holds still when a stroke brings the first signal.
    auto* over = new QVBoxLayout(&canvas);
    over->setContentsMargins({});
    over->addWidget(bar, 0, Qt::AlignTop | Qt::AlignHCenter);
    const auto showUsed = [bar, flips, &document] {
        const SignalSet used = signalsUsedBy(document.level());
        for (int place = 0; QAction * flip : flips) {
            flip->setVisible(used.has(allSignals[place++]));
            flip->setChecked(flip->isChecked() && flip->isVisible());
        }
        bar->setVisible(!used.empty());
    };
    connect(&document, &Document::changed, bar, showUsed);
    showUsed();
}

} // namespace mw
