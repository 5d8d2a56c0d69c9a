#include "editor/widgets/panels/table_panel.h"

#include "editor/document/table_edits.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/look.h"
#include "editor/widgets/panels/table_model.h"
#include "editor/widgets/panels/table_view.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QToolBar>

#include <algorithm>

namespace mw {

TablePanel::TablePanel(Document& document)
    : Panel("tablePanel", tr("Rounds"), {400, 400}), m_document(document), m_model(new TableModel(document, this)),
      m_view(new TableView(m_model)), m_note(new QLabel) {
    m_view->setObjectName("levelTable");
    m_view->setAccessibleName(tr("Speeds and times by round"));
    m_note->setObjectName("tableNote");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setFixedHeight(fontMetrics().lineSpacing() * 3 + 8);
    addButtons();
    column().addWidget(m_view);
    column().addWidget(m_note);

    connect(&document, &Document::settling, m_view, &TableView::finishTyping);
    connect(&document, &Document::changed, this, &TablePanel::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePanel::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &TablePanel::refresh);
    // Queued, so that it outlasts the move to another cell that may have ended the typing.
    connect(
        m_model, &TableModel::inputRefused, this, [this](const QString& reason) { showNote(reason, true); },
        Qt::QueuedConnection);
    refresh();
}

void TablePanel::reveal(const KeyPath& key) {
    const Table& table = m_document.level().table;
    if (key.size() < 3 || key[0] != "table")
        return;
    const std::size_t row = QString::fromStdString(key[1]).toUInt();
    const auto field = std::ranges::find(columnFields(), key[2], &Field::key);
    if (row >= table.size() || field == columnFields().end())
        return;
    bringForward();
    m_view->setCurrentIndex(m_model->indexOf(table[row].round, static_cast<Column>(field - columnFields().begin())));
}

void TablePanel::addButtons() {
    m_add = makeAction(this, "addRound", tr("Add round…"), {}, tr("Changes values from a later round on."));
    m_remove = makeAction(this, "removeRound", tr("Remove round"), {}, tr("Drops all that this round sets."));
    m_reset = makeAction(this, "resetCell", tr("Reset"), {QKeySequence::Delete}, tr("Makes the cell inherit again."));
    m_add->setIcon(namedIcon("add"));
    m_remove->setIcon(namedIcon("remove"));
    m_reset->setIcon(namedIcon("reset"));
    m_reset->setShortcutContext(Qt::WidgetShortcut);
    connect(m_add, &QAction::triggered, this, &TablePanel::askForRound);
    connect(m_remove, &QAction::triggered, this, &TablePanel::removeCurrentRound);
    connect(m_reset, &QAction::triggered, this, &TablePanel::resetSelection);
    m_view->addActions({m_reset, m_add, m_remove});
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    column().addWidget(makeButtonRow({m_add, m_remove, m_reset}));
}

void TablePanel::askForRound() {
    m_document.settle();
    bool accepted = false;
    const int next = std::min(m_model->rounds().back(), maxRound - 1) + 1;
    const int round =
        QInputDialog::getInt(this, tr("Add Round"), tr("Change values from round:"), next, 1, maxRound, 1, &accepted);
    if (!accepted)
        return;
    Level level = m_document.level();
    addRound(level.table, round);
    m_document.edit(std::move(level), tr("Add Round"));
    m_view->setCurrentIndex(m_model->indexOf(round, Column::PlayerSpeed));
    m_view->setFocus();
}

void TablePanel::removeCurrentRound() {
    m_document.settle();
    Level level = m_document.level();
    removeRound(level.table, m_model->roundAt(m_view->currentIndex()));
    m_document.edit(std::move(level), tr("Remove Round"));
}

void TablePanel::resetSelection() {
    m_document.settle();
    Level level = m_document.level();
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes())
        resetCell(level.table, m_model->roundAt(index), TableModel::columnAt(index));
    m_document.edit(std::move(level), tr("Reset Cells"));
}

void TablePanel::refresh() {
    const Table& table = m_document.level().table;
    const QModelIndex current = m_view->currentIndex();
    const auto isOwn = [&](const QModelIndex& index) {
        return setsCell(table, m_model->roundAt(index), TableModel::columnAt(index));
    };
    m_add->setEnabled(std::ssize(table) < maxTableRows);
    m_remove->setEnabled(current.isValid() &&
                         std::ranges::count(table, m_model->roundAt(current), &TableRow::round) > 0);
    m_reset->setEnabled(std::ranges::any_of(m_view->selectionModel()->selectedIndexes(), isOwn));
    showNote(current.isValid()
                 ? m_model->explain(current)
                 : tr("Pick a cell and type. A value holds from its round on. Dimmed values are inherited."),
             false);
}

void TablePanel::showNote(const QString& note, bool isRefusal) {
    m_note->setText(note);
    const QString style = isRefusal ? "color: " + look::error.name() : QString();
    if (style != m_note->styleSheet())
        m_note->setStyleSheet(style);
}

} // namespace mw
