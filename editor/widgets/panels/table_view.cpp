#include "editor/widgets/panels/table_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace mw {

TableView::TableView(QAbstractItemModel* model) {
    setModel(model);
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

void TableView::finishTyping() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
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

void TableView::commitData(QWidget* editor) {
    // Merely opening a cell must not pin its inherited value.
    if (static_cast<QLineEdit*>(editor)->isModified())
        QTableView::commitData(editor);
}

} // namespace mw
