#include "editor/page/features.h"

#include "editor/analysis/bot_charts.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "engine/bots/people.h"

#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace mw {

/// How the level plays: the bots' and people's results, the choice of a heat map, and difficulty by round.
///
/// Object names: widgets `analysisStatus`, `botTable`, `analysisTimeouts`, `analysisChange`, `heatBot`,
/// `analysisWhole`, `difficultyPlot` and `analysisObstacle`; action `stopAnalysis`.
class AnalysisPanel : public Panel {
    Q_OBJECT

public:
    /// The bots rest while the editor is hidden, as in a playtest.
    explicit AnalysisPanel(EditorContext& editor)
        : Panel("analysisPanel", tr("Analysis"), {400, 400}), m_editor(editor), m_document(editor.document),
          m_analyst(editor.analyst), m_addReplays(installPeopleBar(editor)) {
        m_obstacle->setAlignment(Qt::AlignCenter);
        m_obstacle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_obstacle->hide();
        widget()->setMinimumHeight(4 * fontMetrics().height());
        m_results = makeResults();
        column().addWidget(m_results, 1);
        column().addWidget(m_obstacle, 1);
        addProofBar();

        editor.window.installEventFilter(this);
        connect(this, &QDockWidget::visibilityChanged, this, &AnalysisPanel::updateDemand);
        connect(&m_analyst, &Analyst::changed, this, &AnalysisPanel::refresh);
        connect(&m_analyst, &Analyst::chosenRoundFinished, this, &AnalysisPanel::reportChange);
        connect(&editor, &EditorContext::peopleResultsChanged, this, [this](const PeopleResults& results) {
            m_people = results;
            refresh();
        });
        connect(&editor, &EditorContext::replaysRead, this, &AnalysisPanel::bringForward);
        connect(m_plot, &RoundChart::roundPicked, this, &AnalysisPanel::pickRound);
        connect(m_stop, &QAction::triggered, this,
                [this] { m_analyst.state() == Analyst::State::Stopped ? m_analyst.resume() : m_analyst.stop(); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // A minimized window gets these too, though it still counts as visible.
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
            m_isPageShown = event->type() == QEvent::Show;
            updateDemand();
        }
        return Panel::eventFilter(watched, event);
    }

private:
    void addProofBar() {
        m_proof = installProofBar(m_editor, [this] {
            bringForward();
            m_results->ensureWidgetVisible(m_proof, 0, 0);
        });
        column().insertWidget(0, m_proof);
        setFocusProxy(m_proof);
        // Apart from the tabs, room is short, so the results come first.
        m_statusRow->addWidget(makeChip(m_editor.tabs.apartSwitch()));
        connect(m_editor.tabs.apartSwitch(), &QAction::toggled, this, [this](bool isApart) {
            auto* rows = static_cast<QBoxLayout*>(m_results->widget()->layout());
            if (isApart)
                rows->insertWidget(rows->indexOf(m_change) + 1, m_proof);
            else
                column().insertWidget(0, m_proof);
        });
    }

    QScrollArea* makeResults() {
        m_timeouts->hide();
        m_whole->hide();
        m_progress->setFixedHeight(2);
        m_change->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);

        auto* body = makeNamed<QWidget>("analysisResults");
        auto* caveat = makeNamed<QLabel>("analysisCaveat", tr("Bots' results are not people's."));
        QLayout* caveatRow = makeRow(nullptr, {{caveat, 1}, makeChip(m_addReplays)}, {0, 0, 8, 0}, 3);
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_statusRow = makeRow(nullptr, {{m_status, 1}, makeChip(m_stop)}, {8, 4, 8, 4}, 3);
        makeColumn(body,
                   {m_statusRow,
                    m_progress,
                    m_table,
                    m_timeouts,
                    m_change,
                    installHeatMap(m_editor),
                    m_whole,
                    {m_plot, 1},
                    caveatRow},
                   noMargins, 0);
        return makeScroller(body);
    }

    void updateDemand() {
        using enum Analyst::Demand;
        m_analyst.setDemand(!m_isPageShown ? Nothing : isShowing() ? EveryRound : ChosenRound);
        if (isShowing())
            emit m_editor.analysisShown();
    }

    void pickRound(int round) {
        const Campaign campaign = m_document.campaign();
        if (campaign.levels.size() == 1)
            return m_document.choice().setRound(TableRound(round));
        if (m_document.parseError())
            return;
        m_document.chooseLevel(campaign.slotFor(Round(round)));
        m_document.choice().setRound(campaign.tableRoundFor(Round(round)));
    }

    void refresh() {
        using enum Analyst::State;
        if (!isShowing())
            return;
        m_hasBeenShown = true;
        const Analyst::State state = m_analyst.state();
        m_results->setVisible(state != Unplayable);
        m_obstacle->setVisible(state == Unplayable);
        if (state == Unplayable)
            return m_obstacle->setText(obstacleText());
        m_status->setText(statusText());
        m_stop->setText(state == Stopped ? tr("Resume") : tr("Stop"));
        m_stop->setEnabled(state == Running || state == Stopped);
        m_progress->setValue(state == Running || state == Stopped ? qRound(m_analyst.progress() * 100) : 0);
        m_table->showResults(m_analyst.current(), m_document.placedGhosts(), state == Outdated, m_people);
        m_timeouts->setText(m_analyst.current() != nullptr ? timeoutText(m_analyst.current()->tallies) : QString());
        m_timeouts->setVisible(!m_timeouts->text().isEmpty());
        m_plot->showResults(m_analyst);
        showChange();
        showWhole();
    }

    QString statusText() const {
        using enum Analyst::State;
        const Analyst::State state = m_analyst.state();
        if (state == Outdated)
            return tr("Waiting for a pause in editing…");
        const BotSurvey& survey = *m_analyst.current();
        if (state == Done)
            return tr("Round %1: %L2 games by each bot").arg(survey.round.value()).arg(survey.gamesEach);
        if (state == Stopped)
            return tr("Round %1: stopped").arg(survey.round.value());
        if (!survey.isDone())
            return tr("Round %1: %L2 games so far…").arg(survey.round.value()).arg(survey.gamesPlayed());
        return std::ranges::all_of(m_analyst.rounds(), &BotSurvey::isDone) ? tr("Playing the whole campaign…")
                                                                           : tr("Playing the other rounds…");
    }

    QString obstacleText() const {
        const std::vector<Problem>& problems = m_document.problems();
        const QString opening = tr("The bots cannot play this level yet.") + "\n\n";
        if (m_document.parseError() || problems.empty())
            return opening + tr("Its YAML text has an error. They start as soon as that is corrected.");
        return opening + problemText(problems.front()) + "\n\n" +
               tr("They start as soon as the errors under Problems are fixed.");
    }

    bool hasRateMoved() const {
        return m_analyst.isComparisonReady() &&
               !changeTexts(m_analyst.before()->tallies, m_analyst.current()->tallies).isEmpty();
    }

    void showChange() {
        m_change->setEnabled(hasRateMoved());
        if (m_analyst.isComparisonReady())
            m_change->setText(verdictText(m_analyst.before()->tallies, m_analyst.current()->tallies));
        else if (m_analyst.before() != nullptr)
            m_change->setText(tr("What the last edit changed shows when all games are in."));
        else
            m_change->setText(tr("After an edit, this says what it changed."));
    }

    void showWhole() {
        const BotSurvey* whole = m_analyst.whole();
        m_whole->setVisible(whole != nullptr);
        if (whole == nullptr)
            return;
        m_whole->setText(whole->wholeText(allSkills));
        m_whole->setEnabled(whole->isDone() && m_analyst.state() != Analyst::State::Outdated);
    }

    void reportChange() {
        // Until the tab has been opened once, the clear rate in the status bar is enough.
        if (m_hasBeenShown && !isShowing() && hasRateMoved())
            m_editor.report(verdictText(m_analyst.before()->tallies, m_analyst.current()->tallies));
    }

    EditorContext& m_editor;
    Document& m_document;
    Analyst& m_analyst;
    QAction* m_addReplays;
    PeopleResults m_people;
    QLabel* m_status = makeNamed<QLabel>("analysisStatus");
    QAction* m_stop = makeAction(this, "stopAnalysis", tr("Stop"), {}, tr("The next edit starts the bots again."));
    QProgressBar* m_progress = makeProgressLine("analysisProgress", tr("The bots' progress"));
    BotTable* m_table = new BotTable;
    QLabel* m_change = makeParagraph("analysisChange");
    DifficultyPlot* m_plot = new DifficultyPlot;
    QLabel* m_obstacle = makeParagraph("analysisObstacle");
    QLabel* m_timeouts = makeParagraph("analysisTimeouts");
    QLabel* m_whole = makeParagraph("analysisWhole");
    QBoxLayout* m_statusRow = nullptr;
    QScrollArea* m_results = nullptr;
    QWidget* m_proof = nullptr;
    bool m_isPageShown = false;
    bool m_hasBeenShown = false;
};

void installAnalysisPanel(EditorContext& editor) {
    editor.tabs.addDetachable(new AnalysisPanel(editor));
}

} // namespace mw

#include "analysis_panel.moc"
