#include "editor/panels/round_chart.h"

#include "editor/document/field_text.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/theme.h"
#include "engine/sim/state.h"
#include "engine/words/bot_words.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <set>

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

namespace {

struct PlotSeries {
    Column column;
    const char* label;
    QColor color;
    Qt::PenStyle style;
};

constexpr std::array<PlotSeries, 2> speedSeries{{
    {Column::PlayerSpeed, translatable("Player"), look::accent, Qt::SolidLine},
    {Column::GhostSpeed, translatable("Ghost"), look::error, Qt::DashLine},
}};
constexpr PlotSeries frightSeries{Column::FrightSeconds, translatable("Fright"), QColor(0x3b, 0x4f, 0xa8),
                                  Qt::SolidLine};

QString plottedText(Column column, int value) {
    return shownValues(fieldOf(column), {value});
}

constexpr QColor scatterColor(0x2a, 0x7f, 0x76);
constexpr QColor chaseColor(0x7d, 0x2c, 0x48);
/// Waves are drawn to scale between these lengths, so that a long one does not squeeze the rest out of sight.
constexpr int shortestDrawn = thousandths;
constexpr int longestDrawn = 30 * thousandths;

} // namespace

RoundPlot::RoundPlot() {
    setObjectName("roundPlot");
    setAccessibleName(tr("Speeds and fright time over the rounds"));
    setToolTip(tr("Click a round to see its figures and waves."));
}

void RoundPlot::showRounds(const Table& table, Preset preset, TableRound chosen) {
    if (table == m_table && preset == m_preset && chosen == chosenRound() && !accessibleDescription().isEmpty())
        return;
    m_table = table;
    m_preset = preset;
    setRounds(std::clamp<int>(std::max(roundsOf(table).back(), chosen), lastPresetRound, maxRound), chosen);
    QStringList figures;
    for (const PlotSeries& series : {speedSeries[0], speedSeries[1], frightSeries})
        figures << mw::tr(series.label) + ' ' + plottedText(series.column, valueIn(series.column, chosen));
    setAccessibleDescription(tr("Round %1: %2").arg(chosen.value()).arg(figures.join(", ")));
}

int RoundPlot::valueIn(Column column, int round) const {
    const TableRow* row = rowInForce(m_table, column, TableRound(round));
    const Values values =
        row != nullptr ? row->cells.at(column) : presetValues(m_preset, column, TableRound(round), presetDots);
    return std::clamp(values.front(), 0, fieldOf(column).most);
}

std::vector<RoundPlot::Step> RoundPlot::stepsOf(Column column) const {
    std::set<int> rounds{lastRound() + 1};
    for (int round = 1; round <= lastPresetRound; ++round)
        rounds.insert(round);
    for (const TableRow& row : m_table)
        rounds.insert(std::clamp<int>(row.round, 1, lastRound()));
    std::vector<Step> steps;
    steps.reserve(rounds.size());
    for (const int round : rounds)
        steps.push_back({round, valueIn(column, round)});
    return steps;
}

int RoundPlot::highestOf(Column column) const {
    return std::ranges::max(stepsOf(column), {}, &Step::value).value;
}

void RoundPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(area(), look::desk);
    paintFright(painter);
    paintChosenBand(painter);
    paintSpeeds(painter);
    paintRounds(painter);
    paintLegend(painter);
}

void RoundPlot::paintFright(QPainter& painter) const {
    const std::vector<Step> steps = stepsOf(frightSeries.column);
    const int highest = std::max(highestOf(frightSeries.column), 1);
    for (std::size_t step = 0; step + 1 < steps.size(); ++step) {
        QRectF bar(QPointF(xOf(steps[step].round), 0), QPointF(xOf(steps[step + 1].round), area().bottom()));
        bar.setTop(area().bottom() - area().height() / 2 * steps[step].value / highest);
        painter.fillRect(bar.width() > 6 ? bar.adjusted(2, 0, -2, 0) : bar, frightSeries.color);
    }
    painter.setPen(frightSeries.color.lighter(170));
    paintScaleLabel(painter, area().center().y(), plottedText(frightSeries.column, highestOf(frightSeries.column)));
}

void RoundPlot::paintSpeeds(QPainter& painter) const {
    const int highest = std::max({100, highestOf(Column::PlayerSpeed), highestOf(Column::GhostSpeed)});
    const auto yOf = [&](int speed) { return area().bottom() - area().height() * speed / highest; };
    painter.setPen(look::muted);
    paintScaleLabel(painter, area().top(), plottedText(Column::PlayerSpeed, highest));
    paintScaleLabel(painter, area().bottom() - 2, "0");
    for (const PlotSeries& series : speedSeries) {
        const std::vector<Step> steps = stepsOf(series.column);
        QPolygonF line;
        for (std::size_t step = 0; step + 1 < steps.size(); ++step)
            line << QPointF(xOf(steps[step].round), yOf(steps[step].value))
                 << QPointF(xOf(steps[step + 1].round), yOf(steps[step].value));
        painter.setPen(QPen(series.color, 2, series.style));
        painter.drawPolyline(line);
    }
}

void RoundPlot::paintLegend(QPainter& painter) const {
    int x = 8;
    for (const PlotSeries& series : {speedSeries[0], speedSeries[1], frightSeries}) {
        const QString text =
            mw::tr(series.label) + ' ' + plottedText(series.column, valueIn(series.column, chosenRound()));
        const int thickness = series.column == frightSeries.column ? 8 : 2;
        x = paintLegendEntry(painter, x, QPen(series.color, thickness, series.style, Qt::FlatCap), text);
    }
}

WaveTimeline::WaveTimeline() {
    setObjectName("waveTimeline");
    setProperty("role", "chart");
    setAccessibleName(tr("Waves of the chosen round"));
    setFixedHeight(fontMetrics().height() * 2 + 12);
}

void WaveTimeline::showWaves(TableRound round, const Values& lengths, bool repeat) {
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
    setAccessibleDescription(tr("Round %1: %2").arg(round.value()).arg(spoken.join(", ")));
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
    painter.drawText(8, baseline, tr("Waves of round %1, in seconds").arg(m_round.value()));
    int x = width() - 8;
    for (const auto& [label, color] : {std::pair(tr("Chase"), chaseColor), std::pair(tr("Scatter"), scatterColor)}) {
        x -= fontMetrics().horizontalAdvance(label);
        painter.drawText(x, baseline, label);
        painter.fillRect(x - 12, baseline - 8, 8, 8, color);
        x -= 22;
    }
}

} // namespace mw
