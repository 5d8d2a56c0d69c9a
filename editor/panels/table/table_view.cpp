#include "editor/panels/table/table_view.h"

#include "editor/panels/form_fields.h"
#include "editor/panels/table/table_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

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
        connect(field, &LineField::typed, field,
                [this, field, index](const QString& text) { field->refuse(m_model.draftCell(index, text)); });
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
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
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
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || state() == EditingState)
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
