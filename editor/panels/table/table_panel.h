#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"

class QBoxLayout;

namespace mw {

class EditorContext;
class Fold;
class NoteLabel;
class RoundPlot;
class TableModel;
class TableView;
class WaveTimeline;

/// Speeds, times and limits, round by round.
class TablePanel : public Panel {
    Q_OBJECT

public:
    explicit TablePanel(EditorContext& editor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Goes to the cell that a problem's key names, if it names one.
    void reveal(const KeyPath& key);
    void addCommands();
    void addGridAndCharts();
    void askForRound();
    void removeCurrentRound();
    void resetSelection();
    void copy();
    void paste();
    void pickRound(TableRound round);
    void showPlayedRound();
    void showRows();
    void refresh();
    void refreshCharts();

    Document& m_document;
    TableModel* m_model;
    TableView* m_view;
    Fold* m_fold;
    NoteLabel* m_note;
    RoundPlot* m_plot;
    WaveTimeline* m_waves;
    QBoxLayout* m_gridAndCharts = nullptr;
    /// The one that the charts show. It need not have a column.
    TableRound m_round = 1;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_reset = nullptr;
};

} // namespace mw
