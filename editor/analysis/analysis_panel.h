#pragma once

#include "editor/analysis/analyst.h"
#include "editor/panels/panel.h"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QScrollArea;

namespace mw {

class EditorContext;
class BotTable;
class DifficultyPlot;
class HeatMenu;
class PeopleBar;

/// How the level plays: the bots' and people's results, the choice of a heat map, and difficulty by round.
///
/// Object names: widgets `analysisStatus`, `botTable`, `analysisTimeouts`, `analysisChange`, `heatBot`,
/// `analysisWhole`, `difficultyPlot` and `analysisObstacle`; action `stopAnalysis`.
class AnalysisPanel : public Panel {
    Q_OBJECT

public:
    /// The bots rest while the editor is hidden, as in a playtest.
    explicit AnalysisPanel(EditorContext& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addHeatMap();
    void addProofBar();
    QLayout* makeHeatRow();
    QScrollArea* makeResults();
    void updateDemand();
    void pickRound(int round);
    void refresh();
    QString statusText() const;
    QString obstacleText() const;
    bool hasRateMoved() const;
    void showChange();
    void showWhole();
    void reportChange();

    EditorContext& m_editor;
    Document& m_document;
    Analyst* m_analyst;
    PeopleBar* m_people;
    HeatMenu* m_heat;
    QLabel* m_status;
    QAction* m_stop;
    QProgressBar* m_progress;
    BotTable* m_table;
    QLabel* m_change;
    DifficultyPlot* m_plot;
    QLabel* m_obstacle;
    QLabel* m_timeouts = nullptr;
    QLabel* m_whole = nullptr;
    QBoxLayout* m_statusRow = nullptr;
    QScrollArea* m_results = nullptr;
    bool m_isPageShown = false;
    bool m_hasBeenShown = false;
};

} // namespace mw
