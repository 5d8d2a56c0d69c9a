#pragma once

#include "engine/import/grid.h"
#include "engine/level/level.h"
#include "engine/render/viewport.h"

#include <QImage>
#include <QTreeWidget>
#include <QWidget>

namespace mw {

/// A picture of a level whose tiles can be clicked and marked.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent = nullptr);

    void setLevel(Level level);
    void setMarked(std::vector<Cell> cells);
    Viewport viewport() const;

signals:
    void clicked(mw::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Level m_level;
    std::vector<Cell> m_marked;
    /// Null until the level is next painted.
    QImage m_picture;
};

/// A grid's symbols, each with its count and a box for its meaning.
class SymbolList : public QTreeWidget {
    Q_OBJECT

public:
    explicit SymbolList(QWidget* parent = nullptr);

    /// A symbol that the legend leaves open is shown as floor.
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
