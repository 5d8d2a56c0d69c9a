#include "editor/files/import_views.h"

#include "editor/panels/form_fields.h"
#include "engine/level/placement.h"
#include "engine/render/level_painter.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QWheelEvent>

namespace mw {
namespace {

constexpr int symbolColumn = 0;
constexpr int symbolCountColumn = 1;
constexpr int meaningColumn = 2;

/// In the order of Meaning.
QStringList meaningNames() {
    return {SymbolList::tr("Wall"),   SymbolList::tr("Floor"), SymbolList::tr("Dot"),  SymbolList::tr("Energizer"),
            SymbolList::tr("Player"), SymbolList::tr("Ghost"), SymbolList::tr("Door"), SymbolList::tr("House"),
            SymbolList::tr("Tunnel"), SymbolList::tr("Fruit"), SymbolList::tr("Void")};
}

} // namespace

ImportPreview::ImportPreview(QWidget* parent) : QWidget(parent) {
    setObjectName("importPreview");
    setAccessibleName(tr("Preview"));
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(280, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPreview::setLevel(Level level) {
    m_level = std::move(level);
    m_picture = {};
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
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(defaultTheme().background);
        QPainter painter(&m_picture);
        LevelPainter(defaultTheme(), LevelPainter::Marks::Hidden)
            .paint(painter, m_level, placeGhosts(m_level), view, rect());
    }
    QPainter painter(this);
    painter.drawImage(QPoint(), m_picture);
    painter.setPen(QColor(255, 255, 255, 150));
    painter.setBrush(QColor(255, 255, 255, 60));
    for (const Cell cell : m_marked)
        painter.drawRect(view.rectOf(cell).adjusted(0, 0, -1, -1));
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    if (const Cell cell = viewport().cellAt(event->position()); m_level.maze.contains(cell))
        emit clicked(cell);
}

SymbolList::SymbolList(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("importSymbols");
    setAccessibleName(tr("Symbols"));
    setHeaderLabels({tr("Symbol"), tr("Count"), tr("Meaning")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFixedWidth(330);
    header()->setSectionsMovable(false);
    setColumnWidth(symbolColumn, 110);
    setColumnWidth(symbolCountColumn, 64);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr)
            emit picked(m_symbols.value(indexOfTopLevelItem(row)));
    });
}

void SymbolList::setSymbols(const std::vector<FoundCell>& symbols, const CellLegend& legend) {
    clear();
    m_symbols.clear();
    for (const FoundCell& found : symbols)
        addRow(found, legend.meanings.contains(found.symbol) ? legend.meanings.at(found.symbol) : Meaning::Floor);
}

void SymbolList::addRow(const FoundCell& found, Meaning meaning) {
    static const QRegularExpression pixelColor("^#[0-9a-f]{6}$");
    const QString shown = cellText(found.symbol);
    m_symbols << found.symbol;
    auto* row = new QTreeWidgetItem(this, {shown, QString::number(found.count)});
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setBold(true);
    font.setPixelSize(16);
    row->setFont(symbolColumn, font);
    if (found.symbol.contains(pixelColor))
        row->setData(symbolColumn, Qt::DecorationRole, QColor(found.symbol));

    auto* box = new Chooser;
    box->setObjectName("meaning " + shown);
    box->setAccessibleName(tr("Meaning of %1").arg(shown));
    box->addItems(meaningNames());
    box->setMaxVisibleItems(box->count());
    box->setCurrentIndex(static_cast<int>(meaning));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, symbol = found.symbol](int index) { emit meaningChosen(symbol, static_cast<Meaning>(index)); });
    setItemWidget(row, meaningColumn, box);
}

void SymbolList::pick(const QString& symbol) {
    QTreeWidgetItem* row = topLevelItem(static_cast<int>(m_symbols.indexOf(symbol)));
    if (row == nullptr)
        return;
    setCurrentItem(row);
    scrollToItem(row);
    itemWidget(row, meaningColumn)->setFocus();
}

} // namespace mw
