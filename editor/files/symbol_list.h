#pragma once

#include "engine/io/import/grid.h"

#include <QTreeWidget>

namespace mw {

/// A grid's symbols, each with its count and a box for its meaning.
class SymbolList : public QTreeWidget {
    Q_OBJECT

public:
    explicit SymbolList(QWidget* parent = nullptr);

    /// The legend has a meaning for each of them.
    void setSymbols(const std::vector<FoundCell>& symbols, const CellLegend& legend);
    /// Shows its row, and gives its box the keyboard.
    void pick(const QString& symbol);

signals:
    void picked(const QString& symbol);
    void meaningChosen(const QString& symbol, mw::Meaning meaning);

private:
    void addRow(const FoundCell& found, Meaning meaning);

    /// Of each row.
    QStringList m_symbols;
};

} // namespace mw
