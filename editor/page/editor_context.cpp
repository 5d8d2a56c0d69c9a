#include "editor/page/editor_context.h"

#include "editor/ui/controls.h"
#include "engine/render/text.h"

#include <QMenuBar>
#include <QStatusBar>

#include <utility>

namespace mw {
namespace {

QMenu& addBarMenu(QMainWindow& window, const QString& name, const QString& title) {
    // A native menu bar would keep its shortcuts alive while another page is shown.
    window.menuBar()->setNativeMenuBar(false);
    auto* menu = makeNamed<QMenu>(name, title, &window);
    window.menuBar()->addMenu(menu);
    return *menu;
}

QToolBar& addFixedToolBar(QMainWindow& window, const QString& name, const QString& title) {
    QToolBar& toolBar = *window.addToolBar(title);
    toolBar.setObjectName(name);
    toolBar.setMovable(false);
    toolBar.setIconSize({20, 20});
    return toolBar;
}

} // namespace

EditorContext::EditorContext(QMainWindow& page)
    : window(page), toolbox(document, &page), analyst(document, &page), proofs(document, &page),
      files(file, proofs, &page), sharing(file, proofs, &page), canvas(*new Canvas(document, &page)), tabs(page),
      menus{addBarMenu(page, "fileMenu", tr("&File")), addBarMenu(page, "editMenu", tr("&Edit")),
            addBarMenu(page, "viewMenu", tr("&View")), addBarMenu(page, "toolsMenu", tr("&Tools")),
            addBarMenu(page, "mazeMenu", tr("&Maze")), addBarMenu(page, "playMenu", tr("&Play")),
            addBarMenu(page, "helpMenu", tr("&Help"))},
      toolBar(addFixedToolBar(page, "mainToolBar", tr("Tools"))),
      playBar(addFixedToolBar(page, "playToolBar", tr("Play"))) {
    playBar.setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    page.setDockNestingEnabled(true);
    page.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    page.setCentralWidget(new QWidget);
    makeColumn(page.centralWidget(), {{&canvas, 1}}, noMargins, 0);
    page.setFocusProxy(&canvas);

    connect(&files, &FileController::reported, this, &EditorContext::report);
    connect(&sharing, &ShareController::reported, this, &EditorContext::report);
    connect(
        &document, &Document::editRefused, this,
        [this](const QString& cause) {
            PlainMessage(&window, QMessageBox::Warning, tr("The change was not made.") + "\n\n" + cause).exec();
        },
        Qt::QueuedConnection);
}

EditorContext::~EditorContext() {
    // The widgets refer to the document, so they must go before it does.
    document.commitDraft();
    cancelPanelDrag(window);
    window.hide();
    qDeleteAll(window.findChildren<QDockWidget*>());
    delete window.statusBar();
    delete window.centralWidget();
}

void EditorContext::report(const QString& news) const {
    constexpr int newsMilliseconds = 4000;
    window.statusBar()->showMessage(legible(news), newsMilliseconds);
}

void EditorContext::addUnderCanvas(QWidget* bar) const {
    window.centralWidget()->layout()->addWidget(bar);
}

QAction* EditorContext::addLayerSwitch(Overlay& layer, const QString& name, const QString& text,
                                       const QKeySequence& key, const QString& help) {
    QAction* show = addCommand(menus.view, name, text, {key}, help);
    show->setCheckable(true);
    toolBar.addAction(show);
    layer.isShown = false;
    connect(show, &QAction::changed, &canvas, [this, &layer, show] {
        const bool isShown = show->isEnabled() && show->isChecked();
        if (std::exchange(layer.isShown, isShown) != isShown)
            canvas.refreshAll();
    });
    return show;
}

} // namespace mw
