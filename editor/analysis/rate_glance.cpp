#include "editor/analysis/rate_glance.h"

#include "editor/analysis/analyst.h"
#include "editor/ui/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace mw {

RateGlance::RateGlance(const Analyst& analyst) : m_analyst(analyst), m_rate(new QLabel) {
    setObjectName("panelBody");
    // Otherwise the status bar changes its height once the style is applied, and moves every panel.
    setFixedHeight(fontMetrics().height() + 4);
    m_rate->setObjectName("botRate");
    m_rate->setTextFormat(Qt::PlainText);
    QAction* tune = makeAction(this, "goToTuner", tr("Tune…"), {}, tr("Say how hard this level should be."));
    tune->setIconText(tune->text());
    auto* button = new QToolButton;
    button->setDefaultAction(tune);
    button->setProperty("role", "chip");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(0);
    row->addWidget(m_rate);
    row->addWidget(button);
    connect(tune, &QAction::triggered, this, &RateGlance::tunerRequested);
    connect(&analyst, &Analyst::changed, this, &RateGlance::refresh);
    refresh();
}

void RateGlance::refresh() {
    const BotSurvey* survey = m_analyst.current();
    m_rate->setText(tr("Regular bot: %1").arg(figure()));
    m_rate->setToolTip(explanation());
    // Dim until the figure is final, and is of the level as it stands.
    m_rate->setEnabled(survey != nullptr && survey->isDone() && m_analyst.state() != Analyst::State::Outdated);
}

QString RateGlance::figure() const {
    const BotSurvey* survey = m_analyst.current();
    if (m_analyst.state() == Analyst::State::Unplayable)
        return tr("cannot play");
    if (survey == nullptr || survey->regular().games == 0)
        return tr("…");
    if (m_analyst.isComparisonReady() && differsBeyondNoise(m_analyst.before()->regular(), survey->regular()))
        return changeText(m_analyst.before()->regular(), survey->regular());
    return rateText(survey->regular());
}

QString RateGlance::explanation() const {
    const BotSurvey* survey = m_analyst.current();
    if (survey == nullptr || survey->regular().games == 0)
        return tr("The bots play whenever you pause, if the level has no errors.");
    const Tally& tally = survey->regular();
    return tr("It cleared %1 of %2 games of round %3. Its true rate is %4.\n"
              "These are a bot's results, not people's. The Analysis tab has more.")
        .arg(tally.clears)
        .arg(tally.games)
        .arg(survey->round)
        .arg(intervalText(tally));
}

} // namespace mw
