#include "editor/analysis/analysis_panel.h"

#include "editor/analysis/bot_table.h"
#include "editor/analysis/difficulty_plot.h"
#include "editor/analysis/heat_map.h"
#include "editor/analysis/people_bar.h"
#include "editor/analysis/proof/proof_bar.h"
#include "editor/page/editor_context.h"
#include "editor/panels/problems/problem_model.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "engine/sim/timeline.h"

#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QMainWindow>
#include <QProgressBar>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace mw {
namespace {

QLabel* makeAnalysisLabel(const QString& name, const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

AnalysisPanel::AnalysisPanel(EditorContext& editor)
    : Panel("analysisPanel", tr("Analysis"), {400, 400}), m_editor(editor), m_document(editor.document),
      m_analyst(&editor.analyst), m_people(new PeopleBar(editor)), m_heat(new HeatMenu(this)),
      m_status(makeAnalysisLabel("analysisStatus")),
      m_stop(makeAction(this, "stopAnalysis", tr("Stop"), {}, tr("The next edit starts the bots again."))),
      m_progress(new QProgressBar), m_table(new BotTable), m_change(makeParagraph("analysisChange")),
      m_plot(new DifficultyPlot), m_obstacle(makeParagraph("analysisObstacle")) {
    m_obstacle->setAlignment(Qt::AlignCenter);
    m_obstacle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_obstacle->hide();
    widget()->setMinimumHeight(4 * fontMetrics().height());
    m_results = makeResults();
    column().addWidget(m_results, 1);
    column().addWidget(m_obstacle, 1);
    addHeatMap();
    addProofBar();

    editor.window.installEventFilter(this);
    connect(this, &QDockWidget::visibilityChanged, this, &AnalysisPanel::updateDemand);
    connect(m_analyst, &Analyst::changed, this, &AnalysisPanel::refresh);
    connect(m_analyst, &Analyst::chosenRoundFinished, this, &AnalysisPanel::reportChange);
    connect(m_people, &PeopleBar::resultsChanged, this, &AnalysisPanel::refresh);
    connect(m_people, &PeopleBar::readingEnded, this, &AnalysisPanel::bringForward);
    connect(m_plot, &RoundChart::roundPicked, this, &AnalysisPanel::pickRound);
    connect(m_stop, &QAction::triggered, this,
            [this] { m_analyst->state() == Analyst::State::Stopped ? m_analyst->resume() : m_analyst->stop(); });
}

void AnalysisPanel::addHeatMap() {
    m_editor.canvas.addOverlay<HeatOverlay>(OverlayDepth::Shading, m_editor.canvas, *m_analyst, *m_heat);
    m_editor.menus.view.addMenu(m_heat);
    connect(m_heat, &HeatMenu::choiceChanged, this, [this] { emit m_editor.heatMapShown(m_heat->heat().has_value()); });
}

void AnalysisPanel::addProofBar() {
    auto* proof = new ProofBar(m_editor.proofs);
    column().insertWidget(0, proof);
    setFocusProxy(proof);
    m_editor.menus.play.addSeparator();
    m_editor.menus.play.addActions(proof->commands());
    connect(proof, &ProofBar::used, this, [this, proof] {
        bringForward();
        m_results->ensureWidgetVisible(proof, 0, 0);
    });
    connect(&m_editor.proofs, &ProofKeeper::replayReady, this, [this](const Timeline& replay) {
        // A long one may be ready only when the user has gone on to something else.
        if (m_editor.window.isVisible())
            emit m_editor.watchRequested(replay);
    });

    // Apart from the tabs, room is short, so the results come first.
    m_statusRow->addWidget(makeChip(m_editor.tabs.apartSwitch()));
    connect(m_editor.tabs.apartSwitch(), &QAction::toggled, this, [this, proof](bool isApart) {
        auto* rows = static_cast<QBoxLayout*>(m_results->widget()->layout());
        if (isApart)
            rows->insertWidget(rows->indexOf(m_change) + 1, proof);
        else
            column().insertWidget(0, proof);
    });
}

QScrollArea* AnalysisPanel::makeResults() {
    m_timeouts = makeParagraph("analysisTimeouts");
    m_timeouts->hide();
    m_whole = makeParagraph("analysisWhole");
    m_whole->hide();
    m_progress->setObjectName("analysisProgress");
    m_progress->setAccessibleName(tr("The bots' progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(2);
    m_change->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);

    auto* body = new QWidget;
    body->setObjectName("analysisResults");
    QLabel* caveat = makeAnalysisLabel("analysisCaveat", tr("Bots' results are not people's."));
    QLayout* caveatRow = makeRow(nullptr, {{caveat, 1}, makeChip(m_people->chooser())}, {0, 0, 8, 0}, 3);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_statusRow = makeRow(nullptr, {{m_status, 1}, makeChip(m_stop)}, {8, 4, 8, 4}, 3);
    makeColumn(body,
               {m_statusRow, m_progress, m_table, m_timeouts, m_change, makeHeatRow(), m_whole, {m_plot, 1}, caveatRow},
               noMargins, 0);

    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(body);
    return scroller;
}

QLayout* AnalysisPanel::makeHeatRow() {
    auto* bot = new QComboBox;
    bot->setObjectName("heatBot");
    bot->setAccessibleName(tr("The heat map's bot"));
    bot->setToolTip(tr("Whose games the heat map shows"));
    for (const Skill skill : allSkills)
        bot->addItem(skillName(skill));
    bot->setCurrentIndex(static_cast<int>(m_heat->skill()));
    connect(bot, &QComboBox::currentIndexChanged, this, [this](int place) { m_heat->setSkill(allSkills[place]); });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 8, 8);
    row->setSpacing(3);
    row->addWidget(makeAnalysisLabel("heatLabel", tr("Heat")), 1);
    for (QAction* map : m_heat->switches())
        row->addWidget(makeChip(map));
    row->addWidget(bot);
    return row;
}

bool AnalysisPanel::eventFilter(QObject* watched, QEvent* event) {
    // A minimized window gets these too, though it still counts as visible.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isPageShown = event->type() == QEvent::Show;
        updateDemand();
    }
    return Panel::eventFilter(watched, event);
}

void AnalysisPanel::updateDemand() {
    using enum Analyst::Demand;
    m_analyst->setDemand(!m_isPageShown ? Nothing : isShowing() ? EveryRound : ChosenRound);
    if (isShowing())
        emit m_editor.analysisShown();
}

void AnalysisPanel::pickRound(int round) {
    const Campaign campaign = m_document.campaign();
    if (campaign.levels.size() == 1)
        return m_document.choice().setRound(TableRound(round));
    if (m_document.parseError())
        return;
    m_document.chooseLevel(campaign.slotFor(Round(round)));
    m_document.choice().setRound(campaign.tableRoundFor(Round(round)));
}

void AnalysisPanel::refresh() {
    using enum Analyst::State;
    if (!isShowing())
        return;
    m_hasBeenShown = true;
    const Analyst::State state = m_analyst->state();
    m_results->setVisible(state != Unplayable);
    m_obstacle->setVisible(state == Unplayable);
    if (state == Unplayable)
        return m_obstacle->setText(obstacleText());
    m_status->setText(statusText());
    m_stop->setText(state == Stopped ? tr("Resume") : tr("Stop"));
    m_stop->setEnabled(state == Running || state == Stopped);
    m_progress->setValue(state == Running || state == Stopped ? qRound(m_analyst->progress() * 100) : 0);
    m_table->showResults(m_analyst->current(), m_document.placedGhosts(), state == Outdated, m_people->results());
    m_timeouts->setText(m_analyst->current() != nullptr ? timeoutText(m_analyst->current()->tallies) : QString());
    m_timeouts->setVisible(!m_timeouts->text().isEmpty());
    m_plot->showResults(*m_analyst);
    showChange();
    showWhole();
}

void AnalysisPanel::showWhole() {
    const BotSurvey* whole = m_analyst->whole();
    m_whole->setVisible(whole != nullptr);
    if (whole == nullptr)
        return;
    m_whole->setText(whole->wholeText(allSkills));
    m_whole->setEnabled(whole->isDone() && m_analyst->state() != Analyst::State::Outdated);
}

QString AnalysisPanel::statusText() const {
    using enum Analyst::State;
    const Analyst::State state = m_analyst->state();
    if (state == Outdated)
        return tr("Waiting for a pause in editing…");
    const BotSurvey& survey = *m_analyst->current();
    if (state == Done)
        return tr("Round %1: %L2 games by each bot").arg(survey.round).arg(survey.gamesEach);
    if (state == Stopped)
        return tr("Round %1: stopped").arg(survey.round);
    if (!survey.isDone())
        return tr("Round %1: %L2 games so far…").arg(survey.round).arg(survey.gamesPlayed());
    return std::ranges::all_of(m_analyst->rounds(), &BotSurvey::isDone) ? tr("Playing the whole campaign…")
                                                                        : tr("Playing the other rounds…");
}

QString AnalysisPanel::obstacleText() const {
    const std::vector<Problem>& problems = m_document.problems();
    const QString opening = tr("The bots cannot play this level yet.") + "\n\n";
    if (m_document.parseError() || problems.empty())
        return opening + tr("Its YAML text has an error. They start as soon as that is corrected.");
    return opening + problemText(problems.front()) + "\n\n" +
           tr("They start as soon as the errors under Problems are fixed.");
}

bool AnalysisPanel::hasRateMoved() const {
    return m_analyst->isComparisonReady() &&
           !changeTexts(m_analyst->before()->tallies, m_analyst->current()->tallies).isEmpty();
}

void AnalysisPanel::showChange() {
    m_change->setEnabled(hasRateMoved());
    if (m_analyst->isComparisonReady())
        m_change->setText(verdictText(m_analyst->before()->tallies, m_analyst->current()->tallies));
    else if (m_analyst->before() != nullptr)
        m_change->setText(tr("What the last edit changed shows when all games are in."));
    else
        m_change->setText(tr("After an edit, this says what it changed."));
}

void AnalysisPanel::reportChange() {
    // Until the tab has been opened once, the clear rate in the status bar is enough.
    if (m_hasBeenShown && !isShowing() && hasRateMoved())
        m_editor.report(verdictText(m_analyst->before()->tallies, m_analyst->current()->tallies));
}

} // namespace mw
