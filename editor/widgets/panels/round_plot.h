#pragma once

#include "engine/level/level.h"

#include <QWidget>

namespace mw {

/// Speeds as lines and fright time as bars, round by round. A click or the arrow keys pick a round.
class RoundPlot : public QWidget {
    Q_OBJECT

public:
    RoundPlot();

    void showRounds(const Table& table, Preset preset, int chosen);

signals:
    void roundPicked(int round);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A value that holds from one round until the next step.
    struct Step {
        int round;
        int value;
    };

    int valueIn(Column column, int round) const;
    std::vector<Step> stepsOf(Column column) const;
    int highestOf(Column column) const;
    QRectF area() const;
    /// Where a round's band begins.
    qreal xOf(int round) const;
    void paintFright(QPainter& painter) const;
    void paintSpeeds(QPainter& painter) const;
    void paintRounds(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    Table m_table;
    Preset m_preset = Preset::Modern;
    int m_chosen = 1;
    int m_lastRound = lastPresetRound;
};

} // namespace mw
