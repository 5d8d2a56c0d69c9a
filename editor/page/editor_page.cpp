#include "editor/page/editor_page.h"

#include "editor/analysis/analysis_panel.h"
#include "editor/analysis/heat_map.h"
#include "editor/analysis/proof/playtest_offer.h"
#include "editor/analysis/proof/proof_bar.h"
#include "editor/analysis/tuning/tune_bar.h"
#include "editor/canvas/canvas_input.h"
#include "editor/canvas/overlays/forecast_overlays.h"
#include "editor/canvas/overlays/ghost_overlay.h"
#include "editor/canvas/overlays/pointer_overlays.h"
#include "editor/canvas/overlays/problem_overlays.h"
#include "editor/canvas/overlays/trail_overlay.h"
#include "editor/document/ghost_edits.h"
#include "editor/document/journal.h"
#include "editor/files/file_controller.h"
#include "editor/files/share_controller.h"
#include "editor/menus/edit_menu.h"
#include "editor/menus/file_menu.h"
#include "editor/menus/maze_menu.h"
#include "editor/menus/play_menu.h"
#include "editor/menus/stamps_menu.h"
#include "editor/menus/tools_menu.h"
#include "editor/menus/view_menu.h"
#include "editor/page/help.h"
#include "editor/page/layout_keeper.h"
#include "editor/page/notes_bar.h"
#include "editor/page/status_line.h"
#include "editor/panels/campaign/campaign_panel.h"
#include "editor/panels/ghosts/ghosts_panel.h"
#include "editor/panels/level_panel.h"
#include "editor/panels/look_pickers.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems/problems_panel.h"
#include "editor/panels/rules_panel.h"
#include "editor/panels/table/table_panel.h"
#include "editor/source/source_panel.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/render/user_text.h"
#include "engine/sim/timeline.h"

#include <QMenuBar>
#include <QResizeEvent>
#include <QToolBar>

namespace mw {

EditorPage::EditorPage(QWidget* parent)
    : QMainWindow(parent), m_proofs(new ProofKeeper(m_document, this)), m_toolbox(new Toolbox(m_document, this)),
      m_canvas(new Canvas(m_document, this)), m_files(new FileController(m_file, *m_proofs, this)),
      m_analysis(new AnalysisPanel(m_document, *this)) {
    setWindowFlags(Qt::Widget);
    setObjectName("editorPage");
    setStyleSheet(editorStyleSheet());
    setContextMenuPolicy(Qt::NoContextMenu);
    addCanvas();
    addMiddle();
    addPanels();
    addMenus();
    addStatusBar();
    connect(&m_file, &DocumentFile::changed, this, &EditorPage::titleChanged);
    connect(
        &m_document, &Document::editRefused, this,
        [this](const QString& cause) {
            PlainMessage(this, QMessageBox::Warning, tr("The change was not made.") + "\n\n" + cause).exec();
        },
        Qt::QueuedConnection);
}

EditorPage::~EditorPage() {
    // The parts refer to the document, so they must go before it does.
    m_document.commitDraft();
    cancelPanelDrag(*this);
    hide();
    while (auto* part = findChild<QDockWidget*>())
        delete part;
    delete m_canvas;
}

bool EditorPage::openFile(const QString& path) {
    return m_files->open(path);
}

bool EditorPage::openCopy(const QByteArray& text) {
    return m_files->openCopy(text);
}

bool EditorPage::restore(const LostWork& work) {
    return m_files->restore(work);
}

bool EditorPage::confirmClose() {
    m_layout->save();
    return m_files->confirmDiscard();
}

void EditorPage::flushRecoveryCopy() {
    m_files->journal().flush();
}

void EditorPage::keepRecoveryCopy() {
    m_files->journal().keep();
}

void EditorPage::showRun(const Timeline& run, const std::vector<bool>& assisted) {
    const bool isWholeCampaign = run.setup().course->campaign().levels.size() > 1;
    m_trail->setTrail(trailOf(run, isWholeCampaign ? m_document.chosenLevel() : Slot(0)));
    m_proofs->notePlaytest(run, assisted);
}

void EditorPage::resizeEvent(QResizeEvent* event) {
    m_palette->fitWindow(event->size());
    QMainWindow::resizeEvent(event);
}

QString EditorPage::title() const {
    return m_file.displayName() + (m_file.isModified() ? "*" : "");
}

QPoint EditorPage::positionOf(Cell cell) const {
    return m_canvas->viewport().centerOf(cell).toPoint();
}

void EditorPage::addCanvas() {
    new CanvasInput(*m_canvas, m_document, *m_toolbox);
    auto* forecaster = new GhostForecaster(m_document, m_canvas);
    connect(forecaster, &GhostForecaster::changed, m_canvas, &Canvas::refreshOverlays);
    m_canvas->addOverlay<HeatOverlay>(*m_canvas, m_analysis->analyst(), m_analysis->heatMenu());
    m_routes = &m_canvas->addOverlay<RouteOverlay>(*forecaster);
    m_reach = &m_canvas->addOverlay<ReachOverlay>();
    m_trail = &m_canvas->addOverlay<TrailOverlay>(*m_canvas, m_document);
    m_problemMarks = &m_canvas->addOverlay<ProblemOverlay>();
    m_canvas->addOverlay<GuideOverlay>(*m_toolbox);
    m_canvas->addOverlay<GhostOverlay>(*m_toolbox);
    m_canvas->addOverlay<LinkOverlay>();
    m_canvas->addOverlay<CursorOverlay>(*m_toolbox);
    m_probe = &m_canvas->addOverlay<ProbeOverlay>(*forecaster);
    connect(&m_document.choice(), &Choice::levelChanged, m_canvas, &Canvas::fit);
    connect(&m_document.choice(), &Choice::ghostChanged, m_canvas, &Canvas::refreshOverlays);
    setFocusProxy(m_canvas);
}

void EditorPage::addMiddle() {
    setCentralWidget(new QWidget);
    QWidget* middle = centralWidget();
    auto* offer = new PlaytestOffer(*m_proofs, *m_canvas, middle);
    m_hints = new HintBar(*m_canvas, middle);
    makeColumn(
        middle,
        {{m_canvas, 1}, new PropBar(m_document, *m_toolbox, middle), new NotesBar(m_document, middle), offer, m_hints},
        noMargins, 0);
    connect(&m_document, &Document::changed, m_hints, [this] {
        if (!m_document.hasDraft() && m_document.history().canUndo() && m_canvas->hasFocus())
            m_hints->noteDone(HintBar::Hint::Paint);
    });
    connect(this, &EditorPage::playtestRequested, m_hints, [this] { m_hints->noteDone(HintBar::Hint::Playtest); });
    connect(m_toolbox, &Toolbox::changed, m_hints, [this] {
        if (m_toolbox->mirror().leftRight || m_toolbox->mirror().topBottom)
            m_hints->noteDone(HintBar::Hint::Mirror);
    });
    connect(m_analysis, &QDockWidget::visibilityChanged, m_hints, [this] {
        if (m_analysis->isShowing())
            m_hints->noteDone(HintBar::Hint::Analyze);
    });
}

void EditorPage::addPanels() {
    m_palette = new PalettePanel;
    m_table = new TablePanel(m_document);
    m_problems = new ProblemsPanel(m_document, *m_canvas);
    connect(m_problems, &ProblemsPanel::problemChosen, this, &EditorPage::showProblem);

    auto* ghosts = new GhostsPanel(m_document, *m_toolbox);
    connect(ghosts, &QDockWidget::visibilityChanged, m_canvas, [this, ghosts] {
        m_toolbox->setGhostsTabShown(ghosts->isShowing());
        m_canvas->refreshOverlays();
    });
    setAnimated(false);
    setDockNestingEnabled(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    addDockWidget(Qt::LeftDockWidgetArea, m_palette);
    m_tabs.add(m_table);
    m_tabs.add(new LevelPanel(m_document));
    m_tabs.add(ghosts);
    m_tabs.add(new RulesPanel(m_document));
    m_tabs.add(new CampaignPanel(m_file));
    m_tabs.add(new SourcePanel(m_document));
    m_tabs.add(m_analysis);
    addDockWidget(Qt::RightDockWidgetArea, m_problems);
    auto* levels = findChild<CampaignPanel*>();
    connect(&m_analysis->analyst(), &Analyst::changed, levels,
            [this, levels] { levels->showRates(m_analysis->analyst()); });
}

QToolBar& EditorPage::addFixedToolBar(const QString& name, const QString& title) {
    QToolBar& toolBar = *addToolBar(title);
    toolBar.setObjectName(name);
    toolBar.setMovable(false);
    toolBar.setIconSize({20, 20});
    return toolBar;
}

void EditorPage::addProbe(ViewMenu& view) {
    const QString help = tr("The cursor is the player, and the ghosts aim at it. T turns it.");
    QAction* probe = view.addLayer("probe", tr("Pro&be Chase Targets"), tr("Ctrl+P"), help);
    QAction* turn = makeAction(this, "turnProbe", tr("&Turn Probe"), {tr("T")}, tr("A quarter turn clockwise."));
    view.addLayerCommand(turn);
    turn->setEnabled(false);
    connect(probe, &QAction::toggled, this, [this, turn, help](bool isShown) {
        m_probe->setShown(isShown);
        m_canvas->refreshOverlays();
        turn->setEnabled(isShown);
        showNews(isShown ? help : QString());
    });
    connect(turn, &QAction::triggered, this, [this] {
        m_probe->turnClockwise();
        m_canvas->refreshOverlays();
    });
}

void EditorPage::addLayers(ViewMenu& view) {
    QAction* routes = view.addLayer("routes", tr("Show Ghost R&outes"), tr("Ctrl+T"),
                                    tr("Draws each ghost's way from its start into its scatter loop."));
    routes->setChecked(true);
    QAction* reach =
        view.addLayer("outOfReach", tr("Show What Is Out of Rea&ch"), tr("Ctrl+K"),
                      tr("Veils the floor where the player cannot be with the signals as they are shown."));
    const auto showLayers = [this, routes, reach] {
        // They have the colors of a heat map, and would be read as part of the shading.
        routes->setEnabled(!m_analysis->heatMenu().heat());
        m_routes->setShown(routes->isEnabled() && routes->isChecked());
        m_reach->setShown(reach->isChecked());
        m_canvas->refreshOverlays();
    };
    connect(routes, &QAction::toggled, this, showLayers);
    connect(reach, &QAction::toggled, this, showLayers);
    connect(&m_analysis->heatMenu(), &HeatMenu::choiceChanged, this, showLayers);
    view.addSignalFlips(*m_canvas, m_document);
    addProbe(view);

    QAction* trail = view.addLayer("trail", tr("Show Last &Playtest"), tr("Ctrl+L"),
                                   tr("Draws where you went, and a cross where you were caught."));
    trail->setChecked(true);
    trail->setEnabled(false);
    connect(trail, &QAction::toggled, m_trail, &TrailOverlay::setShown);
    connect(m_trail, &TrailOverlay::availableChanged, trail, &QAction::setEnabled);
}

QMenu& EditorPage::exportMenu() {
    return m_fileMenu->exportMenu();
}

void EditorPage::addMenus() {
    QToolBar& toolBar = addFixedToolBar("mainToolBar", tr("Tools"));
    // A bar of its own that never shrinks, so that a narrow window folds the tools away instead.
    QToolBar& playBar = addFixedToolBar("playToolBar", tr("Play"));
    playBar.setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);

    // The menus fill the tool bar in the order in which they are made.
    auto* sharing = new ShareController(m_file, *m_proofs, this);
    connect(sharing, &ShareController::reported, this, &EditorPage::showNews);
    m_fileMenu = new FileMenu(*m_files, *sharing, toolBar, this);
    connect(m_fileMenu, &FileMenu::leaveRequested, this, &EditorPage::leaveRequested);
    auto* edit = new EditMenu(m_document, *m_toolbox, *m_canvas, toolBar, this);
    connect(edit, &EditMenu::reported, this, &EditorPage::showNews);
    connect(edit, &EditMenu::levelPasted, m_files, &FileController::openClipboard);
    QMenu* tools = makeToolsMenu(toolBar);
    QMenu* view = makeViewMenu(toolBar);
    QMenu* maze = makeMazeMenu();
    QMenu* play = makePlayMenu(playBar);
    auto* help = new HelpMenu(m_hints->showAction(), this);
    connect(help, &HelpMenu::manualRequested, this, &EditorPage::manualRequested);

    // A native menu bar would keep its shortcuts alive while another page is shown.
    menuBar()->setNativeMenuBar(false);
    for (QMenu* menu : std::initializer_list<QMenu*>{m_fileMenu, edit, view, tools, maze, play, help})
        menuBar()->addMenu(menu);
    addLayoutActions(*view);
}

QMenu* EditorPage::makeToolsMenu(QToolBar& toolBar) {
    auto* tools = new ToolsMenu(*m_toolbox, *m_canvas, toolBar, this);
    m_palette->addGroup(tools->tileActions());
    m_palette->addGroup(tools->pieceActions());
    for (QAction* piece : tools->pieceActions())
        m_palette->addChips(piece, tools->variantActions(piece));
    m_palette->addGroup(tools->ghostActions());

    auto* stamps = new StampsMenu(*m_toolbox, this);
    tools->addMenu(stamps);
    const auto showStamps = [this, stamps] { m_palette->showPictures(stamps->paletteActions()); };
    connect(stamps, &StampsMenu::stampsChanged, m_palette, showStamps);
    connect(stamps, &StampsMenu::reported, this, &EditorPage::showNews);
    showStamps();
    return tools;
}

QMenu* EditorPage::makeViewMenu(QToolBar& toolBar) {
    auto* view = new ViewMenu(*m_canvas, toolBar, this);
    addLayers(*view);
    view->addLayerCommand(m_analysis->heatMenu().menuAction());
    view->addSeparator();
    view->addActions(m_tabs.actions());
    return view;
}

void EditorPage::addLayoutActions(QMenu& view) {
    QAction* apart = m_tabs.makeDetachable(m_analysis);
    m_analysis->addApartSwitch(apart);
    view.addAction(apart);
    m_layout = new LayoutKeeper(this, [this] { m_tabs.leaveRoomBelow(m_problems); });
    connect(m_layout, &LayoutKeeper::restored, &m_tabs, &PanelTabs::followLayout);
    connect(m_layout, &LayoutKeeper::restored, m_problems, &ProblemsPanel::unfoldIfSqueezed);
    view.addSeparator();
    view.addAction(m_layout->resetAction());
    connect(m_layout->resetAction(), &QAction::triggered, this, &EditorPage::layoutReset);
}

QMenu* EditorPage::makeMazeMenu() {
    auto* maze = new MazeMenu(m_document, *m_canvas, *m_toolbox, this);
    maze->addSeparator();
    maze->addAction(m_problems->fixAction());
    connect(maze, &MazeMenu::prompted, this, [this](const QString& prompt) { statusBar()->showMessage(prompt); });
    return maze;
}

QMenu* EditorPage::makePlayMenu(QToolBar& playBar) {
    auto* play = new PlayMenu(m_document, *m_canvas, playBar, this);
    connect(play, &PlayMenu::reported, this, &EditorPage::showNews);
    connect(play, &PlayMenu::playtestRequested, this, &EditorPage::playtestRequested);
    connect(play, &PlayMenu::campaignPlayRequested, this, &EditorPage::campaignPlayRequested);
    connect(play, &PlayMenu::problemChosen, this, &EditorPage::showProblem);
    connect(findChild<CampaignPanel*>(), &CampaignPanel::playRequested, play, &PlayMenu::playCampaign);
    addProof(*play);
    return play;
}

void EditorPage::addProof(PlayMenu& play) {
    auto* proof = new ProofBar(*m_proofs);
    m_analysis->addAtTop(proof);
    play.addSeparator();
    play.addActions(proof->commands());
    auto* offer = findChild<PlaytestOffer*>();
    play.addAction(offer->saveAction());
    connect(offer, &PlaytestOffer::reported, this, &EditorPage::showNews);

    connect(proof, &ProofBar::used, m_analysis, &AnalysisPanel::revealTop);
    connect(m_proofs, &ProofKeeper::replayReady, this, [this](const Timeline& replay) {
        // A long one may be ready only when the user has gone on to something else.
        if (isVisible())
            emit watchRequested(replay);
    });
}

void EditorPage::addStatusBar() {
    auto* rate = new ClearRateStatus(m_analysis->analyst());
    setStatusBar(new StatusLine(m_document, *m_toolbox, *m_canvas, rate));
    connect(rate, &ClearRateStatus::tunerRequested, m_table, [this] {
        m_table->bringForward();
        m_table->setFocus();
    });
    connect(rate, &ClearRateStatus::tunerRequested, findChild<TuneBar*>(), &TuneBar::tuneLevel);
    connect(m_files, &FileController::reported, this, &EditorPage::showNews);
    connect(m_analysis, &AnalysisPanel::reported, this, &EditorPage::showNews);
}

void EditorPage::showNews(const QString& news) {
    constexpr int newsMilliseconds = 4000;
    statusBar()->showMessage(legible(news), newsMilliseconds);
}

void EditorPage::showProblem(const Problem& problem) {
    m_problemMarks->highlight(problem);
    m_canvas->refreshOverlays();
    m_canvas->update();
    if (!problem.tiles.empty())
        m_canvas->reveal(problem.tiles.front());
    m_table->reveal(problem.key);
    if (const std::optional<GhostIndex> ghost = ghostWith(problem)) {
        m_document.commitDraft();
        m_document.choice().setGhost(*ghost);
    }
}

} // namespace mw
