#pragma once

#include <QTableView>

namespace mw {

/// A compact grid in which typing edits the cell, though the same keys choose tiles elsewhere.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QAbstractItemModel* model);

    /// Takes what is being typed, as Enter would.
    void finishTyping();
    /// Columns across and rows down. Empty if nothing is selected.
    QRect selectedRange() const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void commitData(QWidget* editor) override;
};

} // namespace mw
