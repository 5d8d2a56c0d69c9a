#include "editor/panels/table/wave_timeline.h"

#include "editor/document/field_text.h"
#include "editor/ui/look.h"
#include "engine/sim/state.h"

#include <QPainter>

#include <algorithm>

namespace mw {
namespace {

constexpr QColor scatterColor(0x2a, 0x7f, 0x76);
constexpr QColor chaseColor(0x7d, 0x2c, 0x48);
/// Waves are drawn to scale between these lengths, so that a long one does not squeeze the rest out of sight.
constexpr int shortestDrawn = thousandths;
constexpr int longestDrawn = 30 * thousandths;

} // namespace

WaveTimeline::WaveTimeline() {
    setObjectName("waveTimeline");
    setProperty("role", "chart");
    setAccessibleName(tr("Waves of the chosen round"));
    setFixedHeight(fontMetrics().height() * 2 + 12);
}

void WaveTimeline::showWaves(int round, const Values& lengths, bool repeat) {
    if (round == m_round && lengths == m_lengths && repeat == m_repeat)
        return;
    m_round = round;
    m_lengths = lengths;
    m_repeat = repeat;
    m_spans.clear();
    QStringList spoken;
    for (std::size_t wave = 0; wave < lengths.size(); ++wave) {
        if (lengths[wave] <= 0)
            continue;
        const bool scatters = WaveClock{static_cast<int>(wave)}.wave() == Wave::Scatter;
        const QString seconds = valuesText(fieldOf(Column::Waves), {lengths[wave]});
        m_spans.push_back({seconds, scatters ? scatterColor : chaseColor,
                           static_cast<qreal>(std::clamp(lengths[wave], shortestDrawn, longestDrawn))});
        spoken << (scatters ? tr("scatter %1 s") : tr("chase %1 s")).arg(seconds);
    }
    if (repeat && !m_spans.empty()) {
        m_spans.push_back({tr("repeat"), look::frame, longestDrawn});
        spoken << tr("and again");
    } else {
        const bool scatters = WaveClock{static_cast<int>(lengths.size())}.wave() == Wave::Scatter;
        m_spans.push_back({tr("for ever"), scatters ? scatterColor : chaseColor, longestDrawn});
        spoken << (scatters ? tr("scatter for ever") : tr("chase for ever"));
    }
    setAccessibleDescription(tr("Round %1: %2").arg(round).arg(spoken.join(", ")));
    setToolTip(accessibleDescription());
    update();
}

void WaveTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCaption(painter);
    const QRectF bar = QRectF(rect()).adjusted(8, fontMetrics().height() + 4, -8, -4);
    qreal total = 0;
    for (const Span& span : m_spans)
        total += span.weight;
    qreal x = bar.left();
    painter.setPen(look::text);
    for (const Span& span : m_spans) {
        const QRectF box(x, bar.top(), bar.width() * span.weight / total, bar.height());
        painter.fillRect(box.width() > 2 ? box.adjusted(0, 0, -1, 0) : box, span.color);
        if (fontMetrics().horizontalAdvance(span.label) < box.width())
            painter.drawText(box, Qt::AlignCenter, span.label);
        x = box.right();
    }
}

void WaveTimeline::paintCaption(QPainter& painter) const {
    const int baseline = fontMetrics().ascent() + 1;
    painter.setPen(look::text);
    painter.drawText(8, baseline, tr("Waves of round %1, in seconds").arg(m_round));
    int x = width() - 8;
    for (const auto& [label, color] : {std::pair(tr("Chase"), chaseColor), std::pair(tr("Scatter"), scatterColor)}) {
        x -= fontMetrics().horizontalAdvance(label);
        painter.drawText(x, baseline, label);
        painter.fillRect(x - 12, baseline - 8, 8, 8, color);
        x -= 22;
    }
}

} // namespace mw
