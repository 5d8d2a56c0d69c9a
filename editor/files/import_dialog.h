#pragma once

#include "engine/import/grid_export.h"
#include "engine/render/level_painter.h"

#include <QDialog>

class QPlainTextEdit;
class QTreeWidget;

namespace mw {

/// A picture of a level whose tiles can be clicked and marked.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    ImportPreview();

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
    LevelPainter m_painter{defaultTheme(), LevelPainter::Marks::Hidden};
};

/// Shows what each symbol of a grid is guessed to mean, beside a picture of the result, for the user to correct.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// A photograph, say, would make a list of thousands.
    static constexpr std::size_t mostSymbols = 500;

    /// There is at least one grid. `path` names the level, and is empty for pasted text.
    ImportDialog(QWidget* parent, std::vector<SymbolGrid> grids, QString path, int likeliest = 0);

    /// There is one whenever the dialog can be accepted.
    const std::optional<Level>& level() const { return m_level; }
    ImportedSymbols symbols() const { return {grid(), legend()}; }

private:
    const SymbolGrid& grid() const { return m_grids[m_chosen]; }
    const CellLegend& legend() const { return m_legends.at(m_chosen); }
    QWidget* makeGridBox();
    void chooseGrid(int index);
    void addRow(const FoundCell& found);
    /// Shows its row, and gives its box the keyboard.
    void pick(const QString& symbol);
    void refresh();
    void markPicked();

    std::vector<SymbolGrid> m_grids;
    QString m_path;
    int m_chosen = 0;
    /// Of each grid that has been shown.
    std::map<int, CellLegend> m_legends;
    std::optional<Level> m_level;
    /// Where the grid's first cell lies in the preview.
    Cell m_corner;
    /// Those of the list's rows.
    std::vector<FoundCell> m_symbols;
    QTreeWidget* m_list;
    ImportPreview* m_preview;
    QPlainTextEdit* m_notes;
    QPushButton* m_import = nullptr;
};

} // namespace mw
