#pragma once

#include "engine/level/table.h"

#include <QWidget>

namespace mw {

/// A chart with a band for each round, under a line for its legend. A click or the arrow keys pick a round.
/// Bands count from 1. Each chart says whether they are a table's rounds or a campaign's levels.
class RoundChart : public QWidget {
    Q_OBJECT

public:
    /// `rateInset` keeps the rates 0 and 1 that many pixels inside the area.
    explicit RoundChart(qreal rateInset = 0);

signals:
    void roundPicked(int round);

protected:
    void setRounds(int last, int chosen);
    int lastRound() const { return m_lastRound; }
    int chosenRound() const { return m_chosen; }

    QRectF area() const;
    /// Where a round's band begins.
    qreal xOf(int round) const;
    qreal middleOf(int round) const { return (xOf(round) + xOf(round + 1)) / 2; }
    qreal yOfRate(double rate) const;
    /// All that lies behind a chart of rates from 0 to 1: the ground, both scales and the chosen band.
    void paintRateScale(QPainter& painter) const;
    void paintChosenBand(QPainter& painter) const;
    void paintRounds(QPainter& painter) const;
    /// Left of the area, in the painter's pen.
    void paintScaleLabel(QPainter& painter, qreal y, const QString& text) const;
    /// Returns where the next entry begins.
    int paintLegendEntry(QPainter& painter, int x, const QPen& sample, const QString& text) const;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    qreal m_rateInset;
    int m_chosen = 1;
    int m_lastRound = 1;
};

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
