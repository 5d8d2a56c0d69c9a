#pragma once

#include "editor/panels/round_chart.h"
#include "engine/level/level.h"

namespace mw {

/// Speeds as lines and fright time as bars, round by round.
class RoundPlot : public RoundChart {
    Q_OBJECT

public:
    RoundPlot();

    void showRounds(const Table& table, Preset preset, int chosen);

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

} // namespace mw
