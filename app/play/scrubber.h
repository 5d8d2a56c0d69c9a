#pragma once

#include "editor/ui/gif/game_gif.h"
#include "engine/run/run.h"

#include <QAbstractSlider>

namespace mw {

/// A game's length in ticks, with its deaths and new rounds marked. In a replay, a stretch can be chosen.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Scrubber(QWidget* parent);

    void present(const Run& run);
    /// Marks one end of a stretch at the present tick. A third mark clears the stretch.
    void mark();
    void clearMarks();
    std::size_t markCount() const { return m_marks.size(); }
    /// Between the marks, from a single mark to the end, or else the whole game.
    Stretch stretch() const;

signals:
    void marksChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF placeOf(Ticks tick) const;

    std::vector<TimelineMarker> m_markers;
    std::vector<Ticks> m_marks;
    bool m_takesMarks = false;
    bool m_isDraggingMark = false;
};

} // namespace mw
