#include "editor/analysis/tuning/tune_curve.h"

#include "editor/ui/look.h"
#include "engine/words/bot_words.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw {

TuneCurve::TuneCurve() {
    setObjectName("tuneCurve");
    setAccessibleName(tr("The clear rate wanted of each level"));
    setToolTip(tr("Drag a level up to make it easier, or down to make it harder. The arrow keys do the same.\n"
                  "Delete puts it back on the line between its neighbors."));
    setCursor(Qt::SizeVerCursor);
    setMinimumHeight(165);
    connect(this, &RoundChart::roundPicked, this, [this](int round) { setRounds(lastRound(), round); });
}

void TuneCurve::setLevels(int count, int chosen) {
    if (count != lastRound())
        m_pins = {{1, 0.9}, {count, 0.3}};
    setRounds(count, chosen);
}

double TuneCurve::rateOf(int round) const {
    const auto next = m_pins.lower_bound(round);
    if (next->first == round)
        return next->second;
    const auto last = std::prev(next);
    const double along = static_cast<double>(round - last->first) / (next->first - last->first);
    return std::round(100 * std::lerp(last->second, next->second, along)) / 100;
}

QPointF TuneCurve::pointOf(int round, double rate) const {
    return {middleOf(round), yOfRate(rate)};
}

void TuneCurve::showMeasured(std::map<int, Measured> measured) {
    m_measured = std::move(measured);
    update();
}

void TuneCurve::pinChosen(double rate) {
    m_pins[chosenRound()] = std::clamp(std::round(rate * 100) / 100, 0.01, 0.99);
    update();
}

void TuneCurve::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintRateScale(painter);
    const QPen wantedPen(look::accent, 2);
    const QPen beforePen(look::muted, 1.5, Qt::DotLine);
    int x = paintLegendEntry(painter, 8, wantedPen,
                             tr("Wanted (level %1: %2)").arg(chosenRound()).arg(percentText(rateOf(chosenRound()))));
    x = paintLegendEntry(painter, x, beforePen, tr("Before"));
    x = paintLegendEntry(painter, x, QPen(look::success, 5, Qt::SolidLine, Qt::FlatCap), tr("Tuned"));
    paintLegendEntry(painter, x, QPen(look::error, 5, Qt::SolidLine, Qt::FlatCap), tr("Out of reach"));

    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF before;
    for (const auto& [round, measured] : m_measured)
        before << pointOf(round, measured.before);
    painter.setPen(beforePen);
    painter.drawPolyline(before);
    QPolygonF wanted;
    for (int round = 1; round <= lastRound(); ++round)
        wanted << pointOf(round, rateOf(round));
    painter.setPen(wantedPen);
    painter.drawPolyline(wanted);
    for (int round = 1; round <= lastRound(); ++round) {
        const bool isPinned = m_pins.contains(round);
        painter.setBrush(isPinned ? look::accent : look::desk);
        painter.drawEllipse(wanted[round - 1], isPinned ? 5 : 3, isPinned ? 5 : 3);
    }
    for (const auto& [round, measured] : m_measured)
        painter.fillRect(QRectF(pointOf(round, measured.after) - QPointF(7, 1.5), QSizeF(14, 3)),
                         measured.isReached ? look::success : look::error);
}

void TuneCurve::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position().y();
    RoundChart::mousePressEvent(event);
}

void TuneCurve::mouseMoveEvent(QMouseEvent* event) {
    // A click only picks a level, even if the hand shakes.
    m_isDragged = m_isDragged || std::abs(event->position().y() - m_pressedAt) > 3;
    if (m_isDragged)
        pinChosen((area().bottom() - event->position().y()) / area().height());
}

void TuneCurve::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_isDragged, false))
        emit reshaped();
}

void TuneCurve::keyPressEvent(QKeyEvent* event) {
    constexpr double keyStep = 0.05;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        pinChosen(rateOf(chosenRound()) + (event->key() == Qt::Key_Up ? keyStep : -keyStep));
    else if (event->key() == Qt::Key_Delete && chosenRound() != 1 && chosenRound() != lastRound())
        m_pins.erase(chosenRound());
    else
        return RoundChart::keyPressEvent(event);
    emit reshaped();
}

} // namespace mw
