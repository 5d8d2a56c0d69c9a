#include "editor/page/features.h"

#include "editor/analysis/tuning/tune_curve.h"
#include "editor/panels/form_fields.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/slow_work.h"
#include "engine/bots/scheduler/bot_runs.h"
#include "engine/bots/tuner.h"
#include "engine/formats/translate.h"
#include "engine/level/message.h"
#include "engine/text_edit/campaign_edits.h"
#include "engine/words/bot_words.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <map>

namespace mw {
namespace {

constexpr double fairRate = 0.6;

struct NamedRate {
    const char* word;
    double rate;
};

constexpr std::array<NamedRate, 4> namedRates{{{translatable("Gentle"), 0.85},
                                               {translatable("Fair"), fairRate},
                                               {translatable("Hard"), 0.4},
                                               {translatable("Brutal"), 0.15}}};

QToolButton* makeTuneButton(const QString& name, const QString& text, const QString& help) {
    auto* button = makeNamed<QToolButton>(name);
    button->setText(text);
    button->setToolTip(help);
    button->setProperty("role", "chip");
    return button;
}

QLabel* makeTuneLabel(const QString& role, const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

/// "+5", or "0, −10" where the entries move differently.
QString differenceText(Column column, const Values& before, const Values& after) {
    QStringList moves;
    for (std::size_t place = 0; place < std::min(before.size(), after.size()); ++place) {
        const int move = after[place] - before[place];
        const QString sign = move > 0 ? "+" : move < 0 ? "−" : "";
        moves << sign + QString::fromStdString(spell(fieldOf(column), std::abs(move)));
    }
    return moves.count(moves.value(0)) == moves.size() ? moves.value(0) : moves.join(", ");
}

} // namespace

/// Gentle, Fair, Hard, Brutal or a percentage: how often the regular bot should clear a round.
class TunePicker : public QWidget {
    Q_OBJECT

public:
    /// The object names of its parts begin with `name`.
    explicit TunePicker(const QString& name) : m_percent(new QLineEdit) {
        setProperty("role", "tunePicker");
        QBoxLayout* row = makeRow(this, {new QLabel(tr("Make it"))}, noMargins, 3);
        for (const NamedRate& named : namedRates) {
            const QString help =
                tr("The regular bot clears the round in %1 of its games.").arg(percentText(named.rate));
            QToolButton* button = makeTuneButton(name + named.word, mw::tr(named.word), help);
            connect(button, &QToolButton::clicked, this, [this, rate = named.rate] { emit picked(rate); });
            row->addWidget(button);
            m_presets << button;
        }
        m_percent->setObjectName(name + "Percent");
        m_percent->setAccessibleName(tr("Clear rate in percent"));
        m_percent->setToolTip(tr("Type how often the regular bot should clear the round, and press Enter."));
        m_percent->setPlaceholderText(tr("or %"));
        m_percent->setValidator(new QRegularExpressionValidator(QRegularExpression("(100|[0-9]{1,2})%?"), this));
        m_percent->setFixedWidth(fontMetrics().horizontalAdvance("100%") + 16);
        connect(m_percent, &QLineEdit::returnPressed, this,
                [this] { emit picked(m_percent->text().remove('%').toInt() / 100.0); });
        row->addWidget(m_percent);
    }

    void showRate(double rate) {
        const int percent = qRound(rate * 100);
        for (qsizetype place = 0; place < m_presets.size(); ++place) {
            m_presets[place]->setCheckable(true);
            m_presets[place]->setChecked(qRound(namedRates[place].rate * 100) == percent);
        }
        m_percent->setText(QString::number(percent) + '%');
    }

signals:
    void picked(double rate);

private:
    QList<QToolButton*> m_presets;
    QLineEdit* m_percent;
};

/// Tunes the chosen level or a whole campaign in the background, shows what would change, and applies it as one step.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    TuneDialog(Document& document, QWidget* parent) : QDialog(parent), m_document(document) {
        setObjectName("tuneDialog");
        setMinimumWidth(560);
        m_verdict->setObjectName("tuneVerdict");
        m_notes->setObjectName("tuneNotes");
        m_notes->setWordWrap(true);
        m_notes->setAlignment(Qt::AlignTop);
        m_notes->setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
        m_progress->setFixedHeight(4);
        QDialogButtonBox* buttons = makeDialogButtons(*this, tr("Apply"));
        m_apply = buttons->button(QDialogButtonBox::Ok);
        m_apply->setObjectName("applyTuning");
        m_apply->setDefault(true);
        makeColumn(this, {m_picker, {m_curve, 1}, m_verdict, m_progress, makeRows(), m_notes, buttons});
        layout()->setAlignment(m_picker, Qt::AlignLeft);

        connect(m_picker, &TunePicker::picked, this, [this](double rate) {
            m_rate = rate;
            restart();
        });
        connect(m_curve, &TuneCurve::reshaped, this, &TuneDialog::restart);
        connect(m_curve, &RoundChart::roundPicked, this, &TuneDialog::refresh);
        connect(&m_job, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
        m_job.onResult([this](const Task& task) {
            m_done.insert_or_assign(task.level, task);
            refresh();
        });
        // As when the file is reloaded: the preview would be of another level.
        connect(&document, &Document::changed, this, [this] {
            if (isVisible())
                reject();
        });
        connect(&document, &Document::replaced, this, [this] {
            for (const auto& entry : m_rows)
                entry.second.lock->setChecked(false);
        });
    }

    void openForLevel(double rate) {
        m_rate = rate;
        begin(false);
    }

    /// For the rate that was last chosen.
    void reopenForLevel() { begin(false); }
    void openForCampaign() { begin(true); }

    void done(int result) override {
        m_job.drop();
        QDialog::done(result);
        if (result == Accepted)
            m_document.rewrite([tables = changedTables()](const LevelText& text) { return withTables(text, tables); },
                               windowTitle());
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // Enter in the percentage asks for a preview, and does not apply one.
        if (!isEnterKey(event->key()) || qobject_cast<QLineEdit*>(focusWidget()) == nullptr)
            QDialog::keyPressEvent(event);
    }

private:
    struct Task {
        Slot level;
        TuneGoal goal;
        /// Once the task is done: none for a level that cannot be played.
        std::optional<Tuned> tuned{};
    };
    struct Row {
        QLabel* name;
        QLabel* before;
        QLabel* after;
        QLabel* change;
        QCheckBox* lock;
    };

    QLayout* makeRows() {
        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(2);
        grid->setHorizontalSpacing(14);
        int place = 1;
        for (const QString& heading : {tr("Before"), tr("After"), tr("Change"), tr("Lock")}) {
            grid->setColumnStretch(place, place < 4 ? 1 : 0);
            grid->addWidget(makeTuneLabel("muted", heading), 0, place++);
        }
        for (const Column column : threatColumns) {
            const Field& field = fieldOf(column);
            const Row row{makeTuneLabel({}, mw::tr(field.label)), makeTuneLabel("muted"), makeTuneLabel("news"),
                          makeTuneLabel({}), new QCheckBox};
            const QString key = QString::fromStdString(std::string(field.key));
            row.name->setToolTip(mw::tr(field.help));
            row.after->setObjectName("tuned_" + key);
            row.lock->setObjectName("lock_" + key);
            row.lock->setAccessibleName(tr("Lock %1").arg(row.name->text()));
            row.lock->setToolTip(tr("Keeps this value in every round. The others move further."));
            connect(row.lock, &QCheckBox::clicked, this, &TuneDialog::restart);
            const int line = grid->rowCount();
            grid->addWidget(row.name, line, 0);
            grid->addWidget(row.before, line, 1);
            grid->addWidget(row.after, line, 2);
            grid->addWidget(row.change, line, 3);
            grid->addWidget(row.lock, line, 4, Qt::AlignCenter);
            m_rows.emplace(column, row);
        }
        return grid;
    }

    void begin(bool isCurve) {
        m_document.commitDraft();
        m_campaign = withFirstLives(m_document.campaign());
        m_isCurve = isCurve;
        m_done.clear();
        setWindowTitle(isCurve ? tr("Tune Campaign") : tr("Tune Level"));
        m_picker->setVisible(!isCurve);
        m_curve->setVisible(isCurve);
        m_curve->setLevels(static_cast<int>(m_campaign.levels.size()), roundOf(m_document.chosenLevel()));
        restart();
        layout()->activate();
        adjustSize();
        open();
        (isCurve ? static_cast<QWidget*>(m_curve) : this)->setFocus();
    }

    void restart() {
        m_picker->showRate(m_rate);
        m_goals.clear();
        for (Slot level = 0; level < m_campaign.levels.size(); ++level) {
            const Round round = roundOf(level);
            if (m_isCurve) {
                m_goals[level] = goalInRound(m_campaign, round, m_curve->rateOf(round));
            } else if (level == m_document.chosenLevel()) {
                m_goals[level] = goalInRound(m_campaign, round, m_rate);
                m_goals[level].round = m_document.choice().round();
            }
        }
        std::vector<Task> tasks;
        for (auto& [level, goal] : m_goals) {
            for (const auto& [column, row] : m_rows)
                if (row.lock->isChecked())
                    goal.locked.insert(column);
            if (finished(level) == nullptr)
                tasks.push_back({level, goal});
        }
        const int all = std::max(static_cast<int>(tasks.size()), 1) * mostTuningGames;
        m_progress->setRange(0, all);
        m_progress->setValue(0);
        m_job.start([tasks, all, levels = m_campaign.levels](QPromise<Task>& promise) {
            promise.setProgressRange(0, all);
            int before = 0;
            const RunOptions options{
                .keepGoing = [&] { return !promise.isCanceled(); },
                .progress = [&](std::int64_t games, std::int64_t) { promise.setProgressValue(before + int(games)); }};
            for (Task task : tasks) {
                task.tuned = runTuning(levels[task.level], task.goal, options);
                if (promise.isCanceled())
                    return;
                promise.addResult(std::move(task));
                before += mostTuningGames;
            }
            promise.setProgressValue(all);
        });
        refresh();
    }

    const Task* finished(Slot level) const {
        const auto task = m_done.find(level);
        return task != m_done.end() && task->second.goal == m_goals.at(level) ? &task->second : nullptr;
    }

    std::map<Slot, Table> changedTables() const {
        std::map<Slot, Table> tables;
        for (const auto& [level, task] : m_done)
            if (task.tuned && task.tuned->level.table != m_campaign.levels[level].table)
                tables[level] = task.tuned->level.table;
        return tables;
    }

    void refresh() {
        std::map<int, TuneCurve::Measured> measured;
        std::size_t count = 0;
        for (const auto& entry : m_goals) {
            const Task* task = finished(entry.first);
            count += task != nullptr ? 1 : 0;
            if (task != nullptr && task->tuned)
                measured[static_cast<int>(task->level) + 1] = {task->tuned->clearRateBefore, task->tuned->clearRate,
                                                               task->tuned->isReached};
        }
        m_curve->showMeasured(std::move(measured));
        const bool isReady = count == m_goals.size();
        m_apply->setEnabled(isReady && !changedTables().empty());
        m_apply->setText(isReady || !m_isCurve ? tr("Apply") : tr("%1 of %2 tuned").arg(count).arg(m_goals.size()));
        showValues(m_isCurve ? m_curve->chosenLevel() : m_document.chosenLevel());
    }

    void showValues(Slot level) {
        const Task* task = finished(level);
        const Tuned* tuned = task != nullptr && task->tuned ? &*task->tuned : nullptr;
        const TableRound round = m_goals.at(level).round;
        const Threat inUse = threatInRound(m_campaign.levels[level], round);
        for (const auto& [column, row] : m_rows) {
            for (QWidget* part : std::initializer_list<QWidget*>{row.name, row.before, row.after, row.change, row.lock})
                part->setVisible(inUse.contains(column));
            const Values before = valuesInRound(m_campaign.levels[level], column, round);
            const Values after = tuned != nullptr ? valuesInRound(tuned->level, column, round) : before;
            row.before->setText(figuresText(column, before));
            row.after->setText(after != before ? figuresText(column, after) : QString());
            row.change->setText(after != before    ? differenceText(column, before, after)
                                : tuned != nullptr ? tr("stays")
                                                   : QString());
        }
        m_verdict->setText(
            (m_isCurve ? tr("Level %1: %2").arg((level + 1).value()) : tr("Round %1: %2").arg(round.value()))
                .arg(verdictOn(level)));
        QString advice;
        if (tuned != nullptr && !tuned->isReached)
            advice = tr("Unlock a value, or change the ghosts or the maze.");
        else if (tuned != nullptr && tuned->hasTriedLevers)
            advice = leverText(*tuned);
        m_notes->setText(tuned != nullptr ? (advice + ' ' + laterRoundsText(*task)).trimmed() : QString());
    }

    QString verdictOn(Slot level) const {
        const Task* task = finished(level);
        if (task == nullptr)
            return tr("Looking for %1…").arg(percentText(m_goals.at(level).clearRate));
        if (!task->tuned)
            return tr("The bots cannot play it. Fix the errors under Problems first.");
        if (!task->tuned->isReached)
            return outOfReachText(*task->tuned, task->goal);
        return tr("The regular bot's clears go from about %1 to %2.")
            .arg(percentText(task->tuned->clearRateBefore), percentText(task->tuned->clearRate));
    }

    QString laterRoundsText(const Task& task) const {
        if (!task.tuned || task.goal.isPlayedOnce || task.tuned->level == m_campaign.levels[task.level])
            return {};
        if (const auto easier = findEasierRound(task.tuned->level, task.goal.firstPlayed))
            return easierRoundText(*easier);
        return tr("The other rounds move along, so that later ones stay harder.");
    }

    Document& m_document;
    Campaign m_campaign;
    double m_rate = fairRate;
    bool m_isCurve = false;
    /// Both by level. What is done may be for an earlier goal.
    std::map<Slot, TuneGoal> m_goals;
    std::map<Slot, Task> m_done;
    BackgroundJob<Task> m_job;

    TunePicker* m_picker = new TunePicker("retune");
    TuneCurve* m_curve = new TuneCurve;
    QLabel* m_verdict = makeTuneLabel("verdict");
    QProgressBar* m_progress = makeProgressLine("tuneProgress", tr("The tuning's progress"));
    std::map<Column, Row> m_rows;
    QLabel* m_notes = makeTuneLabel("muted");
    QPushButton* m_apply = nullptr;
};

/// Where the designer says how hard the level should be. It also warns when a later round is easier than an earlier.
class TuneBar : public QWidget {
    Q_OBJECT

public:
    explicit TuneBar(EditorContext& editor) : m_document(editor.document) {
        setObjectName("tuneBar");
        auto* picker = new TunePicker("tune");
        QToolButton* mend =
            makeTuneButton("raiseLaterRounds", tr("Raise later rounds"),
                           tr("Keeps the first round, and makes no round easier than the one before it."));
        m_warning->hide();
        makeRow(m_warning, {{m_warningText, 1}, mend}, noMargins);
        makeColumn(this, {makeRow(nullptr, {picker, m_curveButton, Spring()}), m_warning}, {8, 4, 4, 0}, 3);

        connect(picker, &TunePicker::picked, m_dialog, &TuneDialog::openForLevel);
        connect(m_curveButton, &QToolButton::clicked, m_dialog, &TuneDialog::openForCampaign);
        connect(mend, &QToolButton::clicked, this, [this] {
            m_document.edit(withRisingRounds(m_document.level(), m_document.choice().firstRound()),
                            tr("Raise Later Rounds"));
        });
        connect(&editor, &EditorContext::tunerWanted, m_dialog, &TuneDialog::reopenForLevel);
        connect(&m_document, &Document::changed, this, &TuneBar::refresh);
    }

protected:
    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        refresh();
    }

private:
    void refresh() {
        // Not for a draft, or the grid would jump while a number is half typed.
        if (!isVisible() || m_document.hasDraft())
            return;
        m_curveButton->setVisible(m_document.isCampaign());
        const Level& level = m_document.level();
        // A campaign plays each level once.
        const auto easier = m_document.isCampaign()
                                ? std::nullopt
                                : findEasierRound(level, firstRoundInSlot(level, m_document.chosenLevel()));
        if (easier)
            m_warningText->setText(easierRoundText(*easier));
        m_warning->setVisible(easier.has_value());
    }

    Document& m_document;
    TuneDialog* m_dialog = new TuneDialog(m_document, this);
    QToolButton* m_curveButton =
        makeTuneButton("tuneCampaign", tr("Curve…"), tr("Tunes every level along a curve that you drag."));
    QWidget* m_warning = makeNamed<QWidget>("tuneWarning");
    QLabel* m_warningText = makeParagraph("easierRound");
};

QWidget* installTuneBar(EditorContext& editor) {
    return new TuneBar(editor);
}

} // namespace mw

#include "tune_dialog.moc"
