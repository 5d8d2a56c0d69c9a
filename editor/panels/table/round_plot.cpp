#include "editor/panels/table/round_plot.h"

#include "editor/document/field_text.h"
#include "editor/ui/look.h"
#include "engine/io/translate.h"
#include "engine/level/table_edits.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace mw {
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
    return valuesText(fieldOf(column), {value}) + ' ' + unitText(fieldOf(column));
}

} // namespace

RoundPlot::RoundPlot() {
    setObjectName("roundPlot");
    setAccessibleName(tr("Speeds and fright time over the rounds"));
    setToolTip(tr("Click a round to see its figures and waves."));
}

void RoundPlot::showRounds(const Table& table, Preset preset, int chosen) {
    if (table == m_table && preset == m_preset && chosen == chosenRound() && !accessibleDescription().isEmpty())
        return;
    m_table = table;
    m_preset = preset;
    setRounds(std::clamp(std::max(roundsOf(table).back(), chosen), lastPresetRound, maxRound), chosen);
    QStringList figures;
    for (const PlotSeries& series : {speedSeries[0], speedSeries[1], frightSeries})
        figures << mw::tr(series.label) + ' ' + plottedText(series.column, valueIn(series.column, chosen));
    setAccessibleDescription(tr("Round %1: %2").arg(chosen).arg(figures.join(", ")));
}

int RoundPlot::valueIn(Column column, int round) const {
    const TableRow* row = rowInForce(m_table, column, round);
    const Values values = row != nullptr ? row->cells.at(column) : presetValues(m_preset, column, round, presetDots);
    return std::clamp(values.front(), 0, fieldOf(column).most);
}

std::vector<RoundPlot::Step> RoundPlot::stepsOf(Column column) const {
    std::set<int> rounds{lastRound() + 1};
    for (int round = 1; round <= lastPresetRound; ++round)
        rounds.insert(round);
    for (const TableRow& row : m_table)
        rounds.insert(std::clamp(row.round, 1, lastRound()));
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

} // namespace mw
