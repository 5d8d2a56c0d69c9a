#include "editor/panels/round_chart.h"

#include "editor/ui/look.h"
#include "engine/render/theme.h"
#include "engine/words/bot_words.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace mw {

RoundChart::RoundChart(qreal rateInset) : m_rateInset(rateInset) {
    setProperty("role", "chart");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 90);
}

void RoundChart::setRounds(int last, int chosen) {
    m_lastRound = std::max(last, 1);
    m_chosen = chosen;
    update();
}

QRectF RoundChart::area() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("250 %") + 10, line * 1.5 + 4, -8, -line - 1);
}

qreal RoundChart::xOf(int round) const {
    return area().left() + area().width() * (round - 1) / m_lastRound;
}

qreal RoundChart::yOfRate(double rate) const {
    return area().bottom() - m_rateInset - (area().height() - 2 * m_rateInset) * rate;
}

void RoundChart::paintRateScale(QPainter& painter) const {
    painter.fillRect(area(), look::desk);
    painter.setPen(look::muted);
    for (const double rate : {0.0, 0.5, 1.0}) {
        painter.fillRect(QRectF(area().left(), qRound(yOfRate(rate)), area().width(), 1), look::frame);
        paintScaleLabel(painter, yOfRate(rate), percentText(rate));
    }
    paintChosenBand(painter);
    paintRounds(painter);
}

void RoundChart::paintChosenBand(QPainter& painter) const {
    if (m_chosen > m_lastRound)
        return;
    QRectF band = area();
    band.setLeft(xOf(m_chosen));
    band.setRight(std::max(xOf(m_chosen + 1), band.left() + 1));
    painter.fillRect(band, withAlpha(look::text, hasFocus() ? 0.3 : 0.14));
}

void RoundChart::paintRounds(QPainter& painter) const {
    constexpr int mostAllNumbered = 12;
    const int stride = m_lastRound <= mostAllNumbered ? 1 : 5 * ((m_lastRound + 29) / 30);
    painter.setPen(look::muted);
    for (int round = 1; round <= m_lastRound; round += stride - round % stride)
        painter.drawText(QRectF(middleOf(round) - 30, area().bottom() + 1, 60, fontMetrics().height()), Qt::AlignCenter,
                         QString::number(round));
}

void RoundChart::paintScaleLabel(QPainter& painter, qreal y, const QString& text) const {
    painter.drawText(QRectF(0, y - 10, area().left() - 4, 20), Qt::AlignRight | Qt::AlignVCenter, text);
}

int RoundChart::paintLegendEntry(QPainter& painter, int x, const QPen& sample, const QString& text) const {
    const int y = fontMetrics().height() / 2 + 2;
    painter.setPen(sample);
    painter.drawLine(x, y, x + 14, y);
    painter.setPen(look::text);
    painter.drawText(x + 18, fontMetrics().ascent() + 2, text);
    return x + fontMetrics().horizontalAdvance(text) + 30;
}

void RoundChart::mousePressEvent(QMouseEvent* event) {
    const qreal share = (event->position().x() - area().left()) / area().width();
    emit roundPicked(std::clamp(static_cast<int>(share * m_lastRound) + 1, 1, m_lastRound));
}

void RoundChart::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void RoundChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit roundPicked(std::clamp(m_chosen + (event->key() == Qt::Key_Left ? -1 : 1), 1, m_lastRound));
    else
        QWidget::keyPressEvent(event);
}

} // namespace mw
