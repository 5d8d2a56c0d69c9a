#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/theme.h"

#include <QPainter>

namespace mw {
namespace {

class GridOverlay : public Overlay {
public:
    void paint(QPainter& painter, const CanvasScene& scene) override {
        const Viewport& viewport = scene.viewport;
        // Lines any closer would hide the maze, so a small view rules every eighth.
        const int step = viewport.tileSize < 6 ? 8 : 1;
        const QSize tiles = sizeOf(scene.document.level().maze);
        const QRectF box = viewport.boundsOf(tiles) & scene.exposed;
        const QColor color = withAlpha(look::muted, 0.3);
        for (int x = step; x < tiles.width(); x += step)
            painter.fillRect(QRectF(viewport.rectOf({x, 0}).left(), box.top(), 1, box.height()), color);
        for (int y = step; y < tiles.height(); y += step)
            painter.fillRect(QRectF(box.left(), viewport.rectOf({0, y}).top(), box.width(), 1), color);
    }
};

/// For each signal that the level uses, an entry and a button on the canvas that show the maze with it on.
void addSignalFlips(EditorContext& editor) {
    Canvas& canvas = editor.canvas;
    const Document& document = editor.document;
    QList<QAction*> flips;
    for (const Signal signal : allSignals) {
        QAction* flip = flips.emplace_back(makeAction(
            &canvas, "flip_" + signalName(signal), tr("Signal %1").arg(signalName(signal)),
            {tr("Alt+%1").arg(ordinal(signal) + 5)}, tr("Shows the maze with it on. Games start with it off.")));
        flip->setIcon(tileIcon(switchTile(signal)));
        flip->setCheckable(true);
        QObject::connect(flip, &QAction::toggled, &canvas,
                         [&canvas, signal] { canvas.showSignals(canvas.signalsOn().flipped(signal)); });
        QObject::connect(&document, &Document::replaced, flip, [flip] { flip->setChecked(false); });
    }
    editor.menus.view.addActions(flips);
    QToolBar* bar = makeButtonRow(flips);
    bar->setCursor(Qt::ArrowCursor);
    // Over the canvas and not beside it, so that the maze holds still when a stroke brings the first signal.
    makeColumn(&canvas, {bar}, noMargins)->setAlignment(bar, Qt::AlignTop | Qt::AlignHCenter);
    const auto showUsed = [bar, flips, &document] {
        const SignalSet used = signalsUsedBy(document.level());
        for (int place = 0; QAction * flip : flips) {
            flip->setVisible(used.has(allSignals[place++]));
            flip->setChecked(flip->isChecked() && flip->isVisible());
        }
        bar->setVisible(!used.empty());
    };
    QObject::connect(&document, &Document::changed, bar, showUsed);
    showUsed();
}

} // namespace

void installView(EditorContext& editor) {
    QMenu& menu = editor.menus.view;
    Canvas& canvas = editor.canvas;
    const QString wheelHelp = tr("Ctrl+wheel zooms at the pointer.");
    QAction* zoomIn = addCommand(menu, "zoomIn", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}, wheelHelp,
                                 [&canvas] { canvas.zoom(1); });
    QAction* zoomOut =
        addCommand(menu, "zoomOut", tr("Zoom &Out"), {tr("Ctrl+-")}, wheelHelp, [&canvas] { canvas.zoom(-1); });
    QAction* fit = addCommand(menu, "zoomFit", tr("&Fit Maze"), {tr("Ctrl+/"), tr("Ctrl+0")},
                              tr("Shows the whole maze."), [&canvas] { canvas.fit(); });
    QObject::connect(&editor.document.choice(), &Choice::levelChanged, &canvas, &Canvas::fit);
    menu.addSeparator();
    editor.toolBar.addSeparator();
    editor.toolBar.addActions({zoomOut, zoomIn, fit});
    editor.toolBar.addSeparator();

    addSignalFlips(editor);
    editor.addLayerSwitch(canvas.addOverlay<GridOverlay>(OverlayDepth::Grid), "grid", tr("Show &Grid"), tr("Ctrl+G"),
                          tr("Draws the edges of the tiles."));
}

} // namespace mw
