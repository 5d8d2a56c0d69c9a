#pragma once

#include "editor/analysis/analyst.h"
#include "editor/analysis/proof/proof_keeper.h"
#include "editor/canvas/canvas.h"
#include "editor/files/file_controller.h"
#include "editor/files/share_controller.h"
#include "editor/panels/panel.h"
#include "editor/tools/toolbox.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace mw {

class Timeline;
struct PeopleResults;

/// What the editor's features share, and the empty frame on which each installs itself. Features do not know each
/// other: they meet in the document, and in these signals.
class EditorContext : public QObject {
    Q_OBJECT

public:
    struct Menus {
        QMenu& file;
        QMenu& edit;
        QMenu& view;
        QMenu& tools;
        QMenu& maze;
        QMenu& play;
        QMenu& help;
    };

    explicit EditorContext(QMainWindow& page);
    ~EditorContext() override;

    /// Shows the news in the status bar for a moment.
    void report(const QString& news) const;
    /// A line under the maze, below those before it.
    void addUnderCanvas(QWidget* bar) const;
    /// A switch for something drawn over the maze, in the View menu and on the tool bar. It starts off.
    QAction* addLayerSwitch(Overlay& layer, const QString& name, const QString& text, const QKeySequence& key,
                            const QString& help);

    QMainWindow& window;
    Document document;
    DocumentFile file{document};
    Toolbox toolbox;
    Analyst analyst;
    ProofKeeper proofs;
    FileController files;
    ShareController sharing;
    Canvas& canvas;
    PanelTabs tabs;
    const Menus menus;
    QToolBar& toolBar;
    /// At the right of the tool bar. It never shrinks, so a narrow window folds the tools away instead.
    QToolBar& playBar;

signals:
    // Between features.
    void problemChosen(const mw::Problem& problem);
    void signClicked(mw::Cell cell);
    void heatMapShown(bool isShown);
    void analysisShown();
    /// Of friends' replays, on the chosen level and round.
    void peopleResultsChanged(const mw::PeopleResults& results);
    void replaysRead();
    void tunerWanted();
    void publishWanted();
    void campaignPlayWanted();
    void resized(QSize size);
    /// The window is about to close.
    void closing();

    // From the program.
    /// `assisted` marks the ticks that the autopilot played.
    void playtestEnded(const mw::Timeline& run, const std::vector<bool>& assisted);
    /// Files, and folders of them.
    void replaysDropped(const QStringList& paths);

    // To the program.
    /// The level has no errors.
    void playtestRequested(const mw::Level& level, mw::TableRound round);
    /// None of its levels has errors.
    void campaignPlayRequested(const mw::Campaign& campaign);
    void watchRequested(const mw::Timeline& replay, mw::Ticks from = 0);
    /// The document stays open, so nothing is lost by leaving.
    void leaveRequested();
    void manualRequested();
    void layoutReset();
};

} // namespace mw
