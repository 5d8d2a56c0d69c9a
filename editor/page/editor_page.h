#pragma once

#include "editor/document/document_file.h"
#include "editor/panels/panel_tabs.h"

#include <QMainWindow>

namespace mw {

class AnalysisPanel;
class Canvas;
class FileController;
class FileMenu;
class HintBar;
class ReachOverlay;
class LayoutKeeper;
class PalettePanel;
class PlayMenu;
class ProbeOverlay;
class ProblemOverlay;
class ProblemsPanel;
class ProofKeeper;
class RouteOverlay;
class TablePanel;
class Timeline;
class Toolbox;
class TrailOverlay;
class ViewMenu;
struct LostWork;

/// The whole editor, as a page of the main window. It only builds the parts and wires them together.
///
/// Object names: widgets `canvas`, `levelTable` (a row for each Column, a column for each round), `problemList`,
/// `ghostList`, `roundChooser`; actions `new`, `open`, `save`, `saveAs`, `leave`, `undo`, `redo`, `playtest`,
/// `zoomIn`, `zoomOut`, `zoomFit`, `brush`, `eraser`, `ghost`, and `ink_` with the key of each ink, as in `ink_wall`.
class EditorPage : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorPage(QWidget* parent = nullptr);
    ~EditorPage() override;

    /// Asks about unsaved work, and shows any error itself.
    bool openFile(const QString& path);
    bool openCopy(const QByteArray& text);
    bool restore(const LostWork& work);
    /// Remembers the layout, and offers to save unsaved work. False if the user would rather stay.
    bool confirmClose();
    /// Brings the recovery copy up to date, as the program may be ended at any moment.
    void flushRecoveryCopy();
    /// For an end without questions: unsaved work is offered at the next start.
    void keepRecoveryCopy();

    /// Leaves a playtest of the open level or campaign on the maze, as a trail, and offers a clean clear as the proof.
    /// `assisted` marks the ticks that the autopilot played.
    void showRun(const Timeline& run, const std::vector<bool>& assisted = {});

    /// File > Export, to which the program adds the forms that the editor cannot write itself.
    QMenu& exportMenu();
    Document& document() { return m_document; }
    DocumentFile& file() { return m_file; }
    /// The file's name, marked while it is modified.
    QString title() const;
    /// The middle of a tile, in the coordinates of the `canvas` widget.
    QPoint positionOf(Cell cell) const;

signals:
    /// The level has no errors.
    void playtestRequested(const mw::Level& level, mw::TableRound round);
    /// None of its levels has errors.
    void campaignPlayRequested(const mw::Campaign& campaign);
    void watchRequested(const mw::Timeline& replay);
    /// The document stays open, so nothing is lost by leaving.
    void leaveRequested();
    void manualRequested();
    void titleChanged();
    void layoutReset();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCanvas();
    void addMiddle();
    void addPanels();
    QToolBar& addFixedToolBar(const QString& name, const QString& title);
    void addMenus();
    QMenu* makeToolsMenu(QToolBar& toolBar);
    QMenu* makeViewMenu(QToolBar& toolBar);
    QMenu* makeMazeMenu();
    QMenu* makePlayMenu(QToolBar& playBar);
    void addLayoutActions(QMenu& view);

    void addLayers(ViewMenu& view);
    void addProbe(ViewMenu& view);
    void addProof(PlayMenu& play);
    void addStatusBar();
    void showNews(const QString& news);
    void showProblem(const Problem& problem);

    Document m_document;
    DocumentFile m_file{m_document};
    ProofKeeper* m_proofs;
    Toolbox* m_toolbox;
    Canvas* m_canvas;
    FileController* m_files;
    AnalysisPanel* m_analysis;
    HintBar* m_hints = nullptr;
    LayoutKeeper* m_layout = nullptr;
    ProblemOverlay* m_problemMarks = nullptr;
    RouteOverlay* m_routes = nullptr;
    ReachOverlay* m_reach = nullptr;
    ProbeOverlay* m_probe = nullptr;
    TrailOverlay* m_trail = nullptr;
    PalettePanel* m_palette = nullptr;
    TablePanel* m_table = nullptr;
    ProblemsPanel* m_problems = nullptr;
    FileMenu* m_fileMenu = nullptr;
    PanelTabs m_tabs{*this};
};

} // namespace mw
