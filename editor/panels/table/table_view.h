#pragma once

#include <QTableView>

namespace mw {

class Document;
class TableModel;

/// A compact grid in which typing edits the cell, though the same keys choose tiles elsewhere.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(Document& document, TableModel* model);

    /// Columns across and rows down. Empty if nothing is selected.
    QRect selectedRange() const;

signals:
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
};

} // namespace mw
