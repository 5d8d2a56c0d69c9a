#pragma once

#include "editor/widgets/analysis/analyst.h"
#include "editor/widgets/panels/panel.h"

class QLabel;
class QProgressBar;

namespace mw {

class BotTable;
class DifficultyPlot;
class HeatMenu;

/// How the level plays: the bots' results, the choice of a heat map, and difficulty by round.
///
/// Object names: widgets `analysisStatus`, `botTable`, `analysisChange`, `heatBot`, `difficultyPlot` and
/// `analysisObstacle`; action `stopAnalysis`.
class AnalysisPanel : public Panel {
    Q_OBJECT

public:
    /// The bots begin when the panel or a heat map is first shown, and rest while `page` is hidden, as in a playtest.
    AnalysisPanel(Document& document, QWidget& page);

    /// Above the bots' results.
    void addAtTop(QWidget* widget);
    Analyst& analyst() { return *m_analyst; }
    HeatMenu& heatMenu() { return *m_heat; }

signals:

    /// What the last edit changed, while the panel is out of sight.
    void reported(const QString& news);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeStatusRow();
    QLayout* makeHeatRow();
    QWidget* makeResults();
    void updateDemand();
    void pickRound(int round);
    void refresh();
    QString statusText() const;
    QString obstacleText() const;
    bool isComparisonReady() const;
    QString changeText() const;
    void showChange();
    void reportChange();

    Document& m_document;
    Analyst* m_analyst;
    HeatMenu* m_heat;
    QLabel* m_status;
    QAction* m_stop;
    QProgressBar* m_progress;
    BotTable* m_table;
    QLabel* m_change;
    DifficultyPlot* m_plot;
    QLabel* m_obstacle;
    QWidget* m_results = nullptr;
    bool m_isPageShown = false;
    bool m_hasBeenShown = false;
};

} // namespace mw
