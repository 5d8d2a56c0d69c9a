#pragma once

#include "editor/analysis/analyst.h"
#include "editor/panels/round_chart.h"

#include <QWidget>

namespace mw {

QColor skillColor(Skill skill);
inline constexpr QColor peopleColor(0xf0, 0x9c, 0xff);

/// A row of results for each bot, and for people. Its tooltips and its accessible description say the same in
/// sentences.
class BotTable : public QWidget {
    Q_OBJECT

public:
    BotTable();

    /// Outdated results are dimmed.
    void showResults(const BotSurvey* survey, const std::vector<GhostSpec>& ghosts, bool isOutdated,
                     const PeopleResults& people);
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Part : std::uint8_t { Bot, Clears, Deaths, Score, Time, Killers };

    struct Killer {
        QString name;
        QColor color;
        double share;
    };

    struct Row {
        QString name;
        /// As the subject of a sentence.
        QString who;
        QColor color;
        Tally tally;
    };

    /// In the order of the ghosts, without those that caught nobody.
    std::vector<Killer> killersOf(const Tally& tally) const;
    QString describe(const Row& row) const;
    int rowHeight() const;
    /// The headings are row -1.
    QRectF boxOf(int row, Part part) const;
    void paintHeadings(QPainter& painter) const;
    void paintRow(QPainter& painter, int row) const;
    void paintClears(QPainter& painter, const QRectF& box, const Row& row) const;
    void paintKillers(QPainter& painter, const QRectF& box, const Tally& tally) const;

    std::vector<Row> m_rows;
    std::vector<GhostSpec> m_ghosts;
    bool m_isOutdated = false;
};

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
