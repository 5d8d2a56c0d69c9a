#include "editor/files/import_dialog.h"

#include "editor/panels/form_fields.h"
#include "editor/ui/controls.h"
#include "engine/import/import.h"
#include "engine/level/placement.h"
#include "engine/render/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

#include <algorithm>

namespace mw {
namespace {

constexpr int importNotesHeight = 64;
constexpr int symbolColumn = 0;
constexpr int symbolCountColumn = 1;
constexpr int meaningColumn = 2;

/// The cells just as the legend has them, so that there is something to click while they make no playable maze.
Level sketchOf(const SymbolGrid& grid, const CellLegend& legend) {
    Level level;
    level.ghosts.emplace();
    level.maze = Maze(grid.width, grid.height);
    level.maze.forEachCell([&](Cell cell) {
        level.maze[cell] =
            tilesOfMeanings[ordinal(meaningOf(grid.symbolAt(cell), grid, legend).value_or(Meaning::Floor))];
    });
    return level;
}

QTreeWidget* makeSymbolList() {
    auto* list = makeNamed<QTreeWidget>("importSymbols");
    list->setAccessibleName(ImportDialog::tr("Symbols"));
    list->setHeaderLabels({ImportDialog::tr("Symbol"), ImportDialog::tr("Count"), ImportDialog::tr("Meaning")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->setFixedWidth(330);
    list->header()->setSectionsMovable(false);
    list->setColumnWidth(symbolColumn, 110);
    list->setColumnWidth(symbolCountColumn, 64);
    return list;
}

} // namespace

ImportPreview::ImportPreview() {
    setObjectName("importPreview");
    setAccessibleName(tr("Preview"));
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(280, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPreview::setLevel(Level level) {
    m_level = std::move(level);
    update();
}

void ImportPreview::setMarked(std::vector<Cell> cells) {
    m_marked = std::move(cells);
    update();
}

Viewport ImportPreview::viewport() const {
    return fitViewport(sizeOf(m_level.maze), rect(), devicePixelRatio());
}

void ImportPreview::paintEvent(QPaintEvent*) {
    const Viewport view = viewport();
    QPainter painter(this);
    painter.fillRect(rect(), m_painter.theme().background);
    m_painter.paint(painter, m_level, placeGhosts(m_level), view, rect());
    painter.setPen(QColor(255, 255, 255, 150));
    painter.setBrush(QColor(255, 255, 255, 60));
    for (const Cell cell : m_marked)
        painter.drawRect(view.rectOf(cell).adjusted(0, 0, -1, -1));
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    if (const Cell cell = viewport().cellAt(event->position()); m_level.maze.contains(cell))
        emit clicked(cell);
}

ImportDialog::ImportDialog(QWidget* parent, std::vector<SymbolGrid> grids, QString path, int likeliest)
    : QDialog(parent), m_grids(std::move(grids)), m_path(std::move(path)), m_chosen(likeliest),
      m_list(makeSymbolList()), m_preview(new ImportPreview), m_notes(new QPlainTextEdit) {
    setWindowTitle(tr("Import a Maze"));
    m_notes->setObjectName("importNotes");
    m_notes->setAccessibleName(tr("Notes on the import"));
    m_notes->setReadOnly(true);
    m_notes->setFixedHeight(importNotesHeight);
    QDialogButtonBox* buttons = makeDialogButtons(*this, tr("Import"));
    m_import = buttons->button(QDialogButtonBox::Ok);
    m_import->setObjectName("import");
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ImportDialog::markPicked);
    connect(m_preview, &ImportPreview::clicked, this, [this](Cell tile) {
        const Cell cell = tile - m_corner;
        const bool isInGrid = cell.x >= 0 && cell.x < grid().width && cell.y < grid().height;
        pick(isInGrid ? grid().symbolAt(cell) : " ");
    });

    QBoxLayout* left = makeColumn(nullptr, {m_list}, noMargins, 6);
    if (m_grids.size() > 1)
        left->insertWidget(0, makeGridBox());
    makeColumn(this, {new QLabel(tr("Check what each symbol means. Click a tile to find its symbol.")),
                      makeRow(nullptr, {left, {m_preview, 1}}, noMargins, 12), m_notes, buttons});
    chooseGrid(likeliest);
    if (parent != nullptr)
        resize(parent->window()->size().boundedTo({960, 700}) * 0.95);
}

QWidget* ImportDialog::makeGridBox() {
    auto* box = makeNamed<QComboBox>("importGrid");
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
    m_list->clear();
    m_symbols = cellsIn(grid());
    m_symbols.resize(std::min(m_symbols.size(), mostSymbols));
    for (const FoundCell& found : m_symbols)
        addRow(found);
    refresh();
}

void ImportDialog::addRow(const FoundCell& found) {
    static const QRegularExpression pixelColor("^#[0-9a-f]{6}$");
    const QString shown = cellText(found.symbol);
    auto* row = new QTreeWidgetItem(m_list, {shown, QString::number(found.count)});
    QFont font = codeFont();
    font.setBold(true);
    font.setPixelSize(16);
    row->setFont(symbolColumn, font);
    if (found.symbol.contains(pixelColor))
        row->setData(symbolColumn, Qt::DecorationRole, QColor(found.symbol));

    auto* box = new Chooser("meaning " + shown);
    box->setAccessibleName(tr("Meaning of %1").arg(shown));
    // In the order of Meaning.
    box->addItems({tr("Wall"), tr("Floor"), tr("Dot"), tr("Energizer"), tr("Player"), tr("Ghost"), tr("Door"),
                   tr("House"), tr("Tunnel"), tr("Fruit"), tr("Void")});
    box->setMaxVisibleItems(box->count());
    // A symbol that the legend leaves open is shown as floor.
    const auto listed = legend().meanings.find(found.symbol);
    box->setCurrentIndex(static_cast<int>(listed != legend().meanings.end() ? listed->second : Meaning::Floor));
    connect(box, &QComboBox::currentIndexChanged, this, [this, symbol = found.symbol](int index) {
        m_legends[m_chosen].meanings[symbol] = static_cast<Meaning>(index);
        refresh();
    });
    m_list->setItemWidget(row, meaningColumn, box);
}

void ImportDialog::pick(const QString& symbol) {
    const auto place = std::ranges::find(m_symbols, symbol, &FoundCell::symbol) - m_symbols.begin();
    if (QTreeWidgetItem* row = m_list->topLevelItem(static_cast<int>(place))) {
        m_list->setCurrentItem(row);
        m_list->scrollToItem(row);
        m_list->itemWidget(row, meaningColumn)->setFocus();
    }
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
    const int row = m_list->currentIndex().row();
    std::vector<Cell> cells;
    for (int y = 0; y < grid().height; ++y)
        for (int x = 0; x < grid().width; ++x)
            if (row >= 0 && grid().symbolAt({x, y}) == m_symbols[row].symbol)
                cells.push_back(Cell{x, y} + m_corner);
    m_preview->setMarked(std::move(cells));
}

} // namespace mw
