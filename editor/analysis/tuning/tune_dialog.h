#pragma once

#include "editor/analysis/tuning/tune_controls.h"
#include "editor/document/document.h"
#include "editor/ui/background_job.h"
#include "engine/bots/tuner.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace mw {

/// Tunes the chosen level or a whole campaign in the background, shows what would change, and applies it as one step.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    TuneDialog(Document& document, QWidget* parent);

    void openForLevel(double rate);
    void openForCampaign();
    double rate() const { return m_rate; }
    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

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

    QLayout* makeRows();
    void begin(bool isCurve);
    void restart();
    const Task* finished(Slot level) const;
    std::map<Slot, Table> changedTables() const;
    void refresh();
    void showValues(Slot level);
    QString verdictOn(Slot level) const;
    QString laterRoundsText(const Task& task) const;

    Document& m_document;
    Campaign m_campaign;
    double m_rate = TunePicker::fairRate;
    bool m_isCurve = false;
    /// Both by level. What is done may be for an earlier goal.
    std::map<Slot, TuneGoal> m_goals;
    std::map<Slot, Task> m_done;
    BackgroundJob<Task> m_job;

    TunePicker* m_picker;
    TuneCurve* m_curve;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    std::map<Column, Row> m_rows;
    QLabel* m_notes;
    QPushButton* m_apply = nullptr;
};

} // namespace mw
