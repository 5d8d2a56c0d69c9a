#include "editor/panels/table/table_grid.h"

#include "editor/document/field_text.h"
#include "editor/panels/form_fields.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/table.h"

#include <QFont>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <algorithm>

namespace mw {
namespace {

/// Edits a cell in a LineField, which drafts as it is typed in.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(Document& document, TableModel& model, TableView& view)
        : QStyledItemDelegate(&view), m_document(document), m_model(model), m_view(view) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        auto* field = new LineField(m_document, {});
        field->setParent(parent);
        field->setFrame(false);
        // The view ends the typing, when it closes the field.
        disconnect(field, &QLineEdit::editingFinished, field, nullptr);
        const Field& range = fieldOf(TableModel::columnAt(index));
        field->onValue<Values>(
            [&range](const QString& text) { return parseValues(range, text.trimmed()); },
            [this, index](const std::optional<Values>& values) { m_model.draftCell(index, values); });
        connect(field, &LineField::refused, &m_view, &TableView::refused);
        return field;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<LineField*>(editor)->showValue(index.data(Qt::EditRole).toString());
    }

    void setModelData(QWidget*, QAbstractItemModel*, const QModelIndex&) const override {}

private:
    Document& m_document;
    TableModel& m_model;
    TableView& m_view;
};

} // namespace

TableModel::TableModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_rounds(roundsOf({})) {}

QModelIndex TableModel::indexOf(TableRound round, Column column) const {
    return index(static_cast<int>(column), static_cast<int>(std::ranges::find(m_rounds, round) - m_rounds.begin()));
}

QString TableModel::explain(const QModelIndex& index) const {
    const Field& field = fieldOf(columnAt(index));
    const TableRow* row = rowInForce(m_document.level().table, columnAt(index), roundAt(index));
    const QString source = row != nullptr ? tr("Set in round %1.").arg(row->round.value()) : tr("Now from the preset.");
    return tr("%1 Takes %2. %3").arg(mw::tr(field.help), rangeText(field), source);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columnFields().size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rounds.size());
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal) {
        const TableRound round = m_rounds[section];
        if (role == Qt::ToolTipRole && round == m_played)
            return tr("The round that playtests and bots play");
        if (role != Qt::DisplayRole)
            return {};
        return (round == m_played ? tr("▶ Round %1") : tr("Round %1")).arg(round.value());
    }
    const Field& field = columnFields()[section];
    if (role == Qt::ToolTipRole)
        return fieldTip(field);
    return role == Qt::DisplayRole ? mw::tr(field.label) : QVariant();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Level& level = m_document.level();
    const Field& field = fieldOf(columnAt(index));
    const bool isOwn = setsCell(level.table, roundAt(index), columnAt(index));
    const auto values = [&] { return valuesInRound(level, columnAt(index), roundAt(index)); };
    switch (role) {
    case Qt::EditRole:
        return valuesText(field, values());
    case Qt::DisplayRole:
    case Qt::ToolTipRole:
        return shownValues(field, values());
    case Qt::AccessibleDescriptionRole:
        return explain(index);
    case Qt::ForegroundRole:
        if (!isOwn)
            return look::muted.lighter(125);
        return std::ranges::all_of(values(), [&](int value) { return field.allows(value); }) ? look::accent
                                                                                             : look::error;
    case Qt::FontRole: {
        QFont font;
        font.setBold(isOwn);
        return font;
    }
    default:
        return {};
    }
}

void TableModel::draftCell(const QModelIndex& index, const std::optional<Values>& values) {
    Level level = m_document.level();
    if (values)
        setCell(level.table, roundAt(index), columnAt(index), *values);
    else
        resetCell(level.table, roundAt(index), columnAt(index));
    m_document.draft(std::move(level), tr("Change %1").arg(mw::tr(fieldOf(columnAt(index)).label)));
}

void TableModel::refresh() {
    const Level& level = m_document.level();
    const int dots = edibleCount(level.maze);
    const int oldDots = std::exchange(m_dots, dots);
    const Choice& choice = m_document.choice();
    const bool playsOther = std::exchange(m_played, choice.round()) != choice.round();
    std::vector<TableRound> rounds = roundsToShow(level.table, choice.firstRound(), m_played);
    if (level.table == m_table && level.rules.preset == m_preset && rounds == m_rounds && !playsOther)
        return refreshScaledCells(oldDots);
    m_table = level.table;
    m_preset = level.rules.preset;
    if (rounds == m_rounds) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_rounds = std::move(rounds);
    endResetModel();
}

void TableModel::refreshScaledCells(int oldDots) {
    for (int row = 0; row < rowCount() && oldDots != m_dots; ++row) {
        const auto column = static_cast<Column>(row);
        const auto differs = [&](TableRound round) {
            return presetValues(m_preset, column, round, oldDots) != presetValues(m_preset, column, round, m_dots);
        };
        if (fieldOf(column).unit == Unit::Dots && std::ranges::any_of(m_rounds, differs))
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    }
}

TableView::TableView(Document& document, TableModel* model) {
    setModel(model);
    setItemDelegate(new CellDelegate(document, *model, *this));
    connect(&document, &Document::draftEnded, this, [this] {
        if (QWidget* editor = indexWidget(currentIndex()))
            QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    });
    setWordWrap(false);
    setSelectionMode(ContiguousSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    // Not SelectedClicked: its edit starts after a delay, when the cell may be gone.
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 14);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    verticalHeader()->setHighlightSections(false);
}

QRect TableView::selectedRange() const {
    QRect range;
    for (const QItemSelectionRange& part : selectionModel()->selection())
        range |= QRect(part.left(), part.top(), part.width(), part.height());
    return range;
}

bool TableView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isDigit = key->key() >= Qt::Key_0 && key->key() <= Qt::Key_9;
        if (isDigit && !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (!isEnterKey(event->key()) || state() == EditingState)
        return QTableView::keyPressEvent(event);
    // A click beside the cells focuses the table without choosing one.
    if (!currentIndex().isValid())
        setCurrentIndex(model()->index(0, 0));
    edit(currentIndex());
}

void TableView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    auto* field = static_cast<LineField*>(editor);
    if (hint == QAbstractItemDelegate::RevertModelCache)
        field->cancelTyping();
    // Without the hint, since the commit would close the next cell's editor too.
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    field->finishTyping();
    if (hint == QAbstractItemDelegate::EditNextItem || hint == QAbstractItemDelegate::EditPreviousItem)
        QTableView::closeEditor(nullptr, hint);
}

} // namespace mw
