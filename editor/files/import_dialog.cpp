#include "editor/files/import_dialog.h"

#include "editor/files/import_views.h"
#include "engine/import/foreign.h"
#include "engine/import/guess.h"
#include "engine/render/user_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mw {
namespace {

constexpr int importNotesHeight = 64;

/// The cells just as the legend has them, so that there is something to click while they make no playable maze.
Level sketchOf(const SymbolGrid& grid, const CellLegend& legend) {
    // In the order of Meaning.
    constexpr std::array tiles{Tile::Wall, Tile::Floor, Tile::Dot,    Tile::Energizer, Tile::Start, Tile::Floor,
                               Tile::Door, Tile::House, Tile::Tunnel, Tile::Fruit,     Tile::Void};
    Level level;
    level.ghosts.emplace();
    level.maze = Maze(grid.width, grid.height);
    level.maze.forEachCell([&](Cell cell) {
        level.maze[cell] = tiles[ordinal(meaningOf(grid.symbolAt(cell), grid, legend).value_or(Meaning::Floor))];
    });
    return level;
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, std::vector<SymbolGrid> grids, QString path, int likeliest)
    : QDialog(parent), m_grids(std::move(grids)), m_path(std::move(path)), m_chosen(likeliest), m_list(new SymbolList),
      m_preview(new ImportPreview), m_notes(new QPlainTextEdit) {
    setWindowTitle(tr("Import a Maze"));
    m_notes->setObjectName("importNotes");
    m_notes->setAccessibleName(tr("Notes on the import"));
    m_notes->setReadOnly(true);
    m_notes->setFixedHeight(importNotesHeight);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_import = buttons->button(QDialogButtonBox::Ok);
    m_import->setObjectName("import");
    m_import->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &SymbolList::meaningChosen, this, [this](const QString& symbol, Meaning meaning) {
        m_legends[m_chosen].meanings[symbol] = meaning;
        refresh();
    });
    connect(m_list, &SymbolList::picked, this, [this](const QString& symbol) {
        m_picked = symbol;
        markPicked();
    });
    connect(m_preview, &ImportPreview::clicked, this, [this](Cell tile) {
        const Cell cell = tile - m_corner;
        const bool isInGrid = cell.x >= 0 && cell.x < grid().width && cell.y < grid().height;
        m_list->pick(isInGrid ? grid().symbolAt(cell) : " ");
    });

    auto* left = new QVBoxLayout;
    if (m_grids.size() > 1)
        left->addWidget(makeGridBox());
    left->addWidget(m_list);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(12);
    layout->addWidget(new QLabel(tr("Check what each symbol means. Click a tile to find its symbol.")), 0, 0, 1, 2);
    layout->addLayout(left, 1, 0);
    layout->addWidget(m_preview, 1, 1);
    layout->addWidget(m_notes, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    chooseGrid(likeliest);
    if (parent != nullptr)
        resize(parent->window()->size().boundedTo({960, 700}) * 0.95);
}

QWidget* ImportDialog::makeGridBox() {
    auto* box = new QComboBox;
    box->setObjectName("importGrid");
    box->setAccessibleName(tr("Grid to import"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const SymbolGrid& each : m_grids)
        box->addItem(tr("Grid %1 of %2: %3 (%4 × %5)")
                         .arg(QString::number(box->count() + 1), QString::number(m_grids.size()), isolated(each.name),
                              QString::number(each.width), QString::number(each.height)));
    box->setCurrentIndex(m_chosen);
    connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::chooseGrid);
    return box;
}

void ImportDialog::chooseGrid(int index) {
    m_chosen = index;
    if (!m_legends.contains(index))
        m_legends[index] = guessLegend(grid(), grid().known);
    std::vector<FoundCell> symbols = cellsIn(grid());
    symbols.resize(std::min(symbols.size(), mostSymbols));
    m_list->setSymbols(symbols, legend());
    m_picked.clear();
    refresh();
}

void ImportDialog::refresh() {
    const auto imported = importGrid(grid(), legend(), m_path);
    m_level = imported ? std::optional(imported->level) : std::nullopt;
    m_import->setEnabled(m_level.has_value());
    m_corner = {m_level && m_level->maze.width() > grid().width ? grid().leftMargin : 0, 0};
    m_preview->setLevel(m_level ? *m_level : sketchOf(grid(), legend()));
    markPicked();
    if (!imported)
        m_notes->setPlainText(tr("These meanings give no playable maze yet. %1").arg(imported.error().cause));
    else if (const std::optional<QString> doubt = doubtAbout(grid(), legend(), m_level->maze))
        m_notes->setPlainText(tr("This does not look like a maze. %1 Correct the meanings before you import it.\n%2")
                                  .arg(*doubt, imported->notes.join('\n')));
    else if (imported->notes.isEmpty())
        m_notes->setPlainText(tr("With these meanings, nothing has to be added or dropped."));
    else
        m_notes->setPlainText(imported->notes.join('\n'));
}

void ImportDialog::markPicked() {
    std::vector<Cell> cells;
    for (int y = 0; y < grid().height; ++y)
        for (int x = 0; x < grid().width; ++x)
            if (grid().symbolAt({x, y}) == m_picked)
                cells.push_back(Cell{x, y} + m_corner);
    m_preview->setMarked(std::move(cells));
}

} // namespace mw
