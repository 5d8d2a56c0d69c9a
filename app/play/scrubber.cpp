#include "app/play/scrubber.h"

#include "editor/ui/look.h"
#include "engine/render/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

#include <algorithm>

namespace mw {
namespace {

constexpr int scrubberInset = 8;

} // namespace

Scrubber::Scrubber(QWidget* parent) : QAbstractSlider(parent) {
    setObjectName("scrubber");
    setAccessibleName(tr("Position in the game"));
    setToolTip(tr("Red dots are deaths, and white lines are new rounds."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(20);
}

void Scrubber::present(const Run& run) {
    const QSignalBlocker quiet(this);
    m_markers = run.timeline().markers();
    m_takesMarks = run.kind() == RunKind::Replay;
    if (!m_takesMarks)
        m_marks.clear();
    setRange(0, run.timeline().length());
    setValue(run.timeline().now());
}

void Scrubber::mark() {
    if (m_marks.size() == 2)
        m_marks.clear();
    else
        m_marks.push_back(value());
    update();
    emit marksChanged();
}

void Scrubber::clearMarks() {
    m_marks.clear();
    m_isDraggingMark = false;
    update();
}

Stretch Scrubber::stretch() const {
    if (m_marks.empty())
        return {0, maximum()};
    const auto [from, to] = std::ranges::minmax(m_marks);
    return {from, from == to ? maximum() : to};
}

QPointF Scrubber::placeOf(Ticks tick) const {
    return {scrubberInset + qreal(width() - 2 * scrubberInset) * tick / std::max(1, maximum()), height() / 2.0};
}

void Scrubber::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto stroke = [&](const QColor& color, qreal thickness, QPointF from, QPointF to) {
        painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::RoundCap));
        from == to ? painter.drawPoint(from) : painter.drawLine(from, to);
    };
    if (!m_marks.empty())
        painter.fillRect(QRectF(placeOf(stretch().from) - QPointF(1, 9), placeOf(stretch().to) + QPointF(1, 9)),
                         withAlpha(look::accent, 0.35));
    stroke(look::muted.darker(), 4, placeOf(0), placeOf(std::max(1, maximum())));
    stroke(look::muted, 4, placeOf(0), placeOf(value()));
    for (const TimelineMarker& marker : m_markers) {
        const QPointF place = placeOf(marker.tick);
        if (marker.event == Event::Caught)
            stroke(look::error, 9, place, place);
        else
            stroke(look::text, 2, place - QPointF(0, 7), place + QPointF(0, 7));
    }
    stroke(look::accent, 14, placeOf(value()), placeOf(value()));
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    setSliderDown(true);
    mouseMoveEvent(event);
    m_isDraggingMark = m_takesMarks && event->modifiers().testFlag(Qt::ShiftModifier);
    if (m_isDraggingMark) {
        m_marks = {value(), value()};
        update();
        emit marksChanged();
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    setValue(
        QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - scrubberInset, width() - 2 * scrubberInset));
    if (m_isDraggingMark && !m_marks.empty()) {
        m_marks.back() = value();
        emit marksChanged();
    }
}

void Scrubber::mouseReleaseEvent(QMouseEvent*) {
    setSliderDown(false);
    m_isDraggingMark = false;
}

} // namespace mw
