#pragma once

#include "editor/panels/round_chart.h"
#include "engine/level/level.h"
#include "engine/level/table.h"

#include <QWidget>

namespace mw {

/// Speeds as lines and fright time as bars, round by round.
class RoundPlot : public RoundChart {
    Q_OBJECT

public:
    RoundPlot();

    void showRounds(const Table& table, Preset preset, TableRound chosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A value that holds from one round until the next step.
    struct Step {
        int round;
        int value;
    };

    int valueIn(Column column, int round) const;
    std::vector<Step> stepsOf(Column column) const;
    int highestOf(Column column) const;
    void paintFright(QPainter& painter) const;
    void paintSpeeds(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    Table m_table;
    Preset m_preset = Preset::Modern;
};

/// One round's scatter and chase waves as a bar, and what follows them.
class WaveTimeline : public QWidget {
    Q_OBJECT

public:
    WaveTimeline();

    void showWaves(TableRound round, const Values& lengths, bool repeat);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Span {
        QString label;
        QColor color;
        qreal weight;
    };

    void paintCaption(QPainter& painter) const;

    TableRound m_round = 0;
    Values m_lengths;
    bool m_repeat = false;
    std::vector<Span> m_spans;
};

} // namespace mw
