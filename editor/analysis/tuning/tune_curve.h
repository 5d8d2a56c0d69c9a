#pragma once

#include "editor/panels/round_chart.h"

#include <map>

namespace mw {

/// The clear rate wanted of each level of a campaign. A level that is dragged stays there, and those between two such
/// levels lie on the line between them.
class TuneCurve : public RoundChart {
    Q_OBJECT

public:
    struct Measured {
        double before;
        double after;
        bool isReached;
    };

    TuneCurve();

    /// Keeps the curve if it already has this many levels.
    void setLevels(int count, int chosen);
    double rateOf(int round) const;
    Slot chosenLevel() const { return Slot(chosenRound() - 1); }
    QPointF pointOf(int round, double rate) const;
    /// By round.
    void showMeasured(std::map<int, Measured> measured);

signals:
    /// At the end of a drag, or after a key.
    void reshaped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pinChosen(double rate);

    /// By round. The first and the last are always there.
    std::map<int, double> m_pins{{1, 0.9}};
    std::map<int, Measured> m_measured;
    qreal m_pressedAt = 0;
    bool m_isDragged = false;
};

} // namespace mw
