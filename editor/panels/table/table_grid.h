#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace mw {

/// The level's table on its side, so that it fits beside the maze: a row for each Column, a column for each round.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(Document& document, QObject* parent);

    /// Catches up with the document. A stroke repaints only the cells that it changed.
    void refresh();

    static Column columnAt(const QModelIndex& index) { return static_cast<Column>(index.row()); }
    TableRound roundAt(const QModelIndex& index) const { return m_rounds[index.column()]; }
    const std::vector<TableRound>& rounds() const { return m_rounds; }
    /// Invalid if the round is not shown.
    QModelIndex indexOf(TableRound round, Column column) const;
    /// What the cell means, what it takes and where its value comes from.
    QString explain(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// None makes the cell inherit again.
    void draftCell(const QModelIndex& index, const std::optional<Values>& values);

private:
    void refreshScaledCells(int oldDots);

    Document& m_document;
    std::vector<TableRound> m_rounds;
    /// What the cells were last drawn from.
    Table m_table;
    Preset m_preset = Preset::Modern;
    int m_dots = 0;
    TableRound m_played = 1;
};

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
