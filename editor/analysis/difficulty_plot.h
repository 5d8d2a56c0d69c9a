#pragma once

#include "editor/analysis/analyst.h"
#include "editor/panels/round_chart.h"

namespace mw {

/// Each bot's clear rate, round by round.
class DifficultyPlot : public RoundChart {
    Q_OBJECT

public:
    DifficultyPlot();

    void showResults(const Analyst& analyst);
    /// The regular bot alone, on each level of a campaign.
    void showLevels(const Analyst& analyst, Slot chosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Point {
        int round;
        double rate;
        Interval interval;
    };

    void clear(const Analyst& analyst);
    void add(const BotSurvey& survey, int round);
    void finish(int last, int chosen);
    void paintLine(QPainter& painter, Skill skill) const;

    std::array<std::vector<Point>, allSkills.size()> m_lines;
    std::vector<int> m_roundsWithErrors;
    bool m_isOutdated = false;
    bool m_isOfLevels = false;
};

} // namespace mw
