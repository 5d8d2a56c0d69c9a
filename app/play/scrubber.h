#pragma once

#include "app/play/match.h"

#include <QAbstractSlider>

namespace mw {

/// A game's length in ticks, with its deaths and new rounds marked.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Scrubber(QWidget* parent);

    void present(const Match& match);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF placeOf(Ticks tick) const;

    std::vector<Landmark> m_landmarks;
};

} // namespace mw
