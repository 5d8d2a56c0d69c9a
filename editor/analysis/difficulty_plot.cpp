#include "editor/analysis/difficulty_plot.h"

#include "editor/analysis/bot_table.h"
#include "editor/ui/look.h"
#include "engine/render/theme.h"
#include "engine/words/bot_words.h"

#include <QColor>
#include <QPainter>

#include <array>

namespace mw {
namespace {

QPen penOf(Skill skill) {
    constexpr std::array styles{Qt::DotLine, Qt::SolidLine, Qt::DashLine};
    return {skillColor(skill), skill == Skill::Regular ? 2 : 1.5, styles[ordinal(skill)], Qt::FlatCap, Qt::RoundJoin};
}

} // namespace

DifficultyPlot::DifficultyPlot() : RoundChart(3) {
    setObjectName("difficultyPlot");
    setAccessibleName(tr("The bots' clear rates over the rounds"));
    setToolTip(tr("The lower a line, the harder it is. The shading is the 95% interval.\n"
                  "Click a round or a level to choose it."));
}

void DifficultyPlot::clear(const Analyst& analyst) {
    m_isOutdated = analyst.state() == Analyst::State::Outdated;
    m_lines = {};
    m_roundsWithErrors.clear();
    m_isOfLevels = analyst.whole() != nullptr;
}

void DifficultyPlot::showResults(const Analyst& analyst) {
    clear(analyst);
    const BotSurvey* full = analyst.current();
    int round = lastPresetRound;
    for (std::size_t index = 0; index < analyst.rounds().size(); ++index) {
        const auto& quick = analyst.rounds()[index];
        round = analyst.gameRoundOf(index);
        const bool isChosen = full != nullptr && full->round == quick->round && full->fingerprint == quick->fingerprint;
        add(isChosen && full->gamesPlayed() > quick->gamesPlayed() ? *full : *quick, round);
    }
    finish(round, analyst.chosenGameRound());
}

void DifficultyPlot::showLevels(const Analyst& analyst, Slot chosen) {
    clear(analyst);
    m_isOfLevels = true;
    int place = 0;
    for (const auto& survey : analyst.levels())
        add(*survey, ++place);
    finish(place, roundOf(chosen));
}

void DifficultyPlot::add(const BotSurvey& survey, int round) {
    if (survey.hasErrors)
        m_roundsWithErrors.push_back(round);
    for (const Skill skill : allSkills)
        if (const Tally& tally = survey.tallies[ordinal(skill)]; tally.games > 0)
            m_lines[ordinal(skill)].push_back({round, tally.clearRate(), tally.clearInterval()});
}

void DifficultyPlot::finish(int last, int chosen) {
    QStringList figures;
    for (const Point& point : m_lines[ordinal(Skill::Regular)])
        figures
            << (m_isOfLevels ? tr("level %1: %2") : tr("round %1: %2")).arg(point.round).arg(percentText(point.rate));
    setAccessibleDescription(tr("The regular bot, %1").arg(figures.join(", ")));
    setRounds(last, chosen);
}

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintRateScale(painter);
    const QString title = m_isOfLevels ? tr("Clears by level") : tr("Clears by round");
    painter.drawText(8, fontMetrics().ascent() + 2, title);
    int x = fontMetrics().horizontalAdvance(title) + 24;
    for (const Skill skill : allSkills)
        if (!m_lines[ordinal(skill)].empty())
            x = paintLegendEntry(painter, x, penOf(skill), skillName(skill));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_isOutdated ? 0.35 : 1);
    for (const Skill skill : {Skill::Novice, Skill::Expert, Skill::Regular})
        paintLine(painter, skill);
    for (const int round : m_roundsWithErrors)
        namedIcon("error").paint(&painter, QRect(qRound(middleOf(round)) - 7, qRound(yOfRate(0.5)) - 7, 14, 14));
}

void DifficultyPlot::paintLine(QPainter& painter, Skill skill) const {
    QPolygonF line;
    QPolygonF band;
    for (const Point& point : m_lines[ordinal(skill)]) {
        const qreal x = middleOf(point.round);
        line << QPointF(x, yOfRate(point.rate));
        band.append({x, yOfRate(point.interval.high)});
        band.prepend({x, yOfRate(point.interval.low)});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(skillColor(skill), 0.12));
    painter.drawPolygon(band);
    painter.setBrush(skillColor(skill));
    for (const QPointF point : line)
        painter.drawEllipse(point, 2, 2);
    painter.setPen(penOf(skill));
    painter.drawPolyline(line);
}

} // namespace mw
