#include "editor/page/features.h"

#include "editor/document/field_text.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/panel.h"
#include "editor/panels/round_chart.h"
#include "editor/panels/table/table_grid.h"
#include "editor/ui/controls.h"
#include "engine/level/table.h"
#include "engine/text_edit/level_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QScrollBar>

#include <algorithm>

namespace mw {
namespace {

/// What most designers come for. The other rows are folded away.
bool isBasicRow(int row) {
    constexpr std::array basics{Column::PlayerSpeed, Column::GhostSpeed, Column::FrightSeconds, Column::Waves,
                                Column::TimeLimitSeconds};
    return std::ranges::count(basics, static_cast<Column>(row)) > 0;
}

} // namespace

/// Speeds, times and limits, round by round.
class TablePanel : public Panel {
    Q_OBJECT

public:
    explicit TablePanel(EditorContext& editor)
        : Panel("tablePanel", tr("Rounds"), {400, 620}), m_document(editor.document) {
        m_view->setAccessibleName(tr("Speeds and times by round"));
        // Connected before the tuner, so that its dialog opens last and keeps the focus.
        connect(&editor, &EditorContext::tunerWanted, this, [this] {
            bringForward();
            setFocus();
        });
        column().addWidget(installTuneBar(editor));
        addCommands();
        addGridAndCharts();
        setFocusProxy(m_view);

        connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePanel::refresh);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& current) {
                    if (current.isValid())
                        m_round = m_model->roundAt(current);
                    refresh();
                });
        connect(m_plot, &RoundPlot::roundPicked, this, [this](int round) { pickRound(TableRound(round)); });
        // Queued, so that it outlasts the move to another cell that may have ended the typing.
        connect(m_view, &TableView::refused, m_note, &NoteLabel::refuse, Qt::QueuedConnection);
        connect(&m_document.choice(), &Choice::roundChanged, this, &TablePanel::showPlayedRound);
        connect(&m_document.choice(), &Choice::levelChanged, this, &TablePanel::showPlayedRound);
        connect(&editor, &EditorContext::problemChosen, this, [this](const Problem& problem) { reveal(problem.key); });
        connect(this, &QDockWidget::visibilityChanged, this, &TablePanel::fitCharts);
        connect(m_fold, &Fold::toggled, this, [this](bool isOpen) {
            if (!isOpen)
                m_view->selectionModel()->clear();
            refresh();
        });
        follow(m_document, [this] {
            m_model->refresh();
            refresh();
        });
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        fitCharts();
        Panel::resizeEvent(event);
    }

private:
    void fitCharts() {
        constexpr int wideFrom = 700;
        const bool isWide = width() >= wideFrom;
        m_gridAndCharts->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_gridAndCharts->setStretch(1, isWide ? 3 : 1);
        // In a low panel the charts would leave the grid a single row. Behind another tab, the size is not yet known.
        constexpr int tallFrom = 320;
        const bool hasCharts = isShowing() && (isWide || height() >= tallFrom);
        m_plot->setVisible(hasCharts);
        m_waves->setVisible(hasCharts);
    }

    /// Goes to the cell that a problem's key names, if it names one.
    void reveal(const KeyPath& key) {
        const Table& table = m_document.level().table;
        if (key.size() < 3 || key[0] != "table")
            return;
        const std::size_t row = QString::fromStdString(key[1]).toUInt();
        const auto field = std::ranges::find(columnFields(), key[2], &Field::key);
        if (row >= table.size() || field == columnFields().end())
            return;
        bringForward();
        m_view->setCurrentIndex(
            m_model->indexOf(table[row].round, static_cast<Column>(field - columnFields().begin())));
        m_view->scrollTo(m_view->currentIndex());
    }

    void addCommands() {
        m_reset->setPriority(QAction::LowPriority);
        column().addWidget(makeButtonRow({m_add, m_remove, m_reset}));

        const QString help = tr("Cells travel to and from a spreadsheet.");
        auto* cutCells = makeAction(this, "cutCells", tr("Cut"), {QKeySequence::Cut}, help, [this] {
            copy();
            resetSelection();
        });
        auto* copyCells = makeAction(this, "copyCells", tr("Copy"), {QKeySequence::Copy}, help, [this] { copy(); });
        auto* pasteCells =
            makeAction(this, "pasteCells", tr("Paste"), {QKeySequence::Paste}, help, [this] { paste(); });
        auto* selectAll = makeAction(this, "selectAllCells", tr("Select all"), {QKeySequence::SelectAll}, help,
                                     [this] { m_view->selectAll(); });
        addLocalActions(*m_view, {cutCells, copyCells, pasteCells, selectAll, m_reset, m_add, m_remove});
    }

    void addGridAndCharts() {
        // The grid scrolls, so it is what gives way in a low window.
        m_view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        QBoxLayout* grid = makeColumn(nullptr, {{m_view, 1}, m_fold, m_note, Spring()}, noMargins, 0);
        QBoxLayout* charts = makeColumn(nullptr, {{m_plot, 1}, m_waves});
        m_gridAndCharts = makeColumn(nullptr, {{grid, 3}, {charts, 1}});
        column().addLayout(m_gridAndCharts);
    }

    void askForRound() {
        bool accepted = false;
        const int next = std::min<int>(m_model->rounds().back(), maxRound - 1) + 1;
        const TableRound round(QInputDialog::getInt(this, tr("Add Round"), tr("Change values from round:"), next, 1,
                                                    maxRound, 1, &accepted));
        if (!accepted)
            return;
        Level level = m_document.level();
        addRound(level.table, round);
        m_document.edit(std::move(level), tr("Add Round"));
        m_view->setCurrentIndex(m_model->indexOf(round, Column::PlayerSpeed));
        m_view->setFocus();
    }

    void removeCurrentRound() {
        const TableRound round = m_model->roundAt(m_view->currentIndex());
        m_document.rewrite([round](const LevelText& text) { return withTableRowsRemoved(text, round); },
                           tr("Remove Round"));
    }

    void resetSelection() {
        Level level = m_document.level();
        for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes())
            resetCell(level.table, m_model->roundAt(index), TableModel::columnAt(index));
        m_document.edit(std::move(level), tr("Reset Cells"));
    }

    void copy() {
        if (const TableRange range = m_view->selectedRange(); !range.isEmpty())
            QGuiApplication::clipboard()->setText(copyCells(m_document.level(), m_model->rounds(), range));
    }

    void paste() {
        const TableRange range = m_view->selectedRange();
        const QString text = QGuiApplication::clipboard()->text();
        if (range.isEmpty() || text.isEmpty())
            return m_note->refuse(range.isEmpty() ? tr("Pick the cell to paste at.")
                                                  : tr("The clipboard holds no text."));
        auto pasted = withPastedCells(m_document.level(), m_model->rounds(), range, text);
        if (!pasted)
            return m_note->refuse(tr("Nothing was pasted. %1").arg(pasted.error()));
        m_document.edit(std::move(*pasted), tr("Paste Cells"));
        if (text.trimmed().contains('\n'))
            m_fold->setChecked(true);
        if (!m_view->currentIndex().isValid())
            m_view->setCurrentIndex(m_model->index(range.top(), range.left()));
    }

    void pickRound(TableRound round) {
        const auto row = static_cast<Column>(std::max(m_view->currentIndex().row(), 0));
        m_view->setCurrentIndex(m_model->indexOf(round, row));
        m_round = round;
        refreshCharts();
    }

    void showPlayedRound() {
        m_model->refresh();
        m_round = m_document.choice().round();
        const QModelIndex played = m_model->indexOf(m_round, static_cast<Column>(std::max(m_view->rowAt(0), 0)));
        m_view->scrollTo(played);
        refresh();
    }

    void showRows() {
        // No command may work on a cell that is out of sight.
        const TableRange selected = m_view->selectedRange();
        for (int row = selected.top(); row <= selected.bottom(); ++row)
            if (!isBasicRow(row))
                m_fold->setChecked(true);
        int changed = 0;
        for (int row = 0; row < m_model->rowCount(); ++row) {
            m_view->setRowHidden(row, !isBasicRow(row) && !m_fold->isChecked());
            if (!isBasicRow(row) && rowInForce(m_document.level().table, static_cast<Column>(row), maxRound) != nullptr)
                ++changed;
        }
        m_fold->showChanged(changed);
        m_view->setMaximumHeight(m_view->horizontalHeader()->sizeHint().height() + m_view->verticalHeader()->length() +
                                 m_view->horizontalScrollBar()->sizeHint().height());
    }

    void refresh() {
        showRows();
        const Table& table = m_document.level().table;
        const QModelIndex current = m_view->currentIndex();
        const auto isOwn = [&](const QModelIndex& index) {
            return setsCell(table, m_model->roundAt(index), TableModel::columnAt(index));
        };
        m_add->setEnabled(std::ssize(table) < maxTableRows);
        m_remove->setEnabled(current.isValid() &&
                             std::ranges::count(table, m_model->roundAt(current), &TableRow::round) > 0);
        m_reset->setEnabled(std::ranges::any_of(m_view->selectionModel()->selectedIndexes(), isOwn));
        m_note->explain(current.isValid()
                            ? m_model->explain(current)
                            : tr("Pick a cell and type, or paste from a spreadsheet. A value holds from its "
                                 "round on. Dimmed values are inherited."));
        refreshCharts();
    }

    void refreshCharts() {
        const Level& level = m_document.level();
        m_plot->showRounds(level.table, level.rules.preset, m_round);
        m_waves->showWaves(m_round, valuesInRound(level, Column::Waves, m_round),
                           optionValue(level.rules, Option::WavesRepeat) != 0);
    }

    Document& m_document;
    TableModel* m_model = new TableModel(m_document, this);
    TableView* m_view = makeNamed<TableView>("levelTable", m_document, m_model);
    Fold* m_fold = new Fold("moreRows", tr("Arcade details"));
    NoteLabel* m_note = new NoteLabel("tableNote");
    RoundPlot* m_plot = new RoundPlot;
    WaveTimeline* m_waves = new WaveTimeline;
    QBoxLayout* m_gridAndCharts = nullptr;
    /// The round that the charts show, which need not have a column.
    TableRound m_round = 1;
    QAction* m_add = makeCommand("addRound", "add", tr("Add round…"), {}, tr("Changes values from a later round on."),
                                 [this] { askForRound(); });
    QAction* m_remove = makeCommand("removeRound", "remove", tr("Remove round"), {},
                                    tr("Drops all that this round sets."), [this] { removeCurrentRound(); });
    QAction* m_reset = makeCommand("resetCell", "reset", tr("Reset"), {QKeySequence::Delete},
                                   tr("Makes the cell inherit again."), [this] { resetSelection(); });
};

void installTablePanel(EditorContext& editor) {
    editor.tabs.add(new TablePanel(editor));
}

} // namespace mw

#include "table_panel.moc"
