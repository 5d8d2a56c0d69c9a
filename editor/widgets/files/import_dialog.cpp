#include "editor/widgets/files/import_dialog.h"

#include "engine/render/snapshot.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace mw {
namespace {

constexpr QSize importPreviewSize(380, 270);
constexpr int importListWidth = 280;
constexpr int importNotesHeight = 84;

/// In the order of Meaning.
QStringList meaningNames() {
    return {ImportDialog::tr("Wall"),      ImportDialog::tr("Floor"),  ImportDialog::tr("Dot"),
            ImportDialog::tr("Energizer"), ImportDialog::tr("Player"), ImportDialog::tr("Ghost"),
            ImportDialog::tr("Door"),      ImportDialog::tr("House"),  ImportDialog::tr("Tunnel"),
            ImportDialog::tr("Fruit"),     ImportDialog::tr("Void")};
}

QLabel* makeSymbolLabel(char32_t symbol) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(symbolText(symbol));
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setBold(true);
    font.setPixelSize(16);
    label->setFont(font);
    return label;
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, QByteArray bytes, QString path, std::vector<FoundSymbol> symbols)
    : QDialog(parent), m_bytes(std::move(bytes)), m_path(std::move(path)), m_symbols(std::move(symbols)),
      m_preview(new QLabel), m_notes(new QPlainTextEdit) {
    setWindowTitle(tr("Import a Text Maze"));
    m_preview->setObjectName("importPreview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedSize(importPreviewSize);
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

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(new QLabel(tr("Say what each symbol means. The file itself stays as it is.")), 0, 0, 1, 2);
    grid->addWidget(makeSymbolList(), 1, 0);
    grid->addWidget(m_preview, 1, 1);
    grid->addWidget(m_notes, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    refresh();
}

QWidget* ImportDialog::makeSymbolList() {
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setAlignment(Qt::AlignTop);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(2, 1);
    int row = 0;
    for (const FoundSymbol& found : m_symbols) {
        grid->addWidget(makeSymbolLabel(found.symbol), row, 0, Qt::AlignCenter);
        grid->addWidget(new QLabel(tr("%1 ×").arg(found.count)), row, 1, Qt::AlignRight);
        grid->addWidget(makeMeaningBox(found), row++, 2);
    }
    auto* list = new QScrollArea;
    list->setWidget(rows);
    list->setWidgetResizable(true);
    list->setFocusPolicy(Qt::NoFocus);
    list->setMinimumWidth(importListWidth);
    return list;
}

QWidget* ImportDialog::makeMeaningBox(const FoundSymbol& found) {
    auto* box = new QComboBox;
    box->setObjectName("meaning " + symbolText(found.symbol));
    box->setAccessibleName(tr("Meaning of %1").arg(symbolText(found.symbol)));
    box->setPlaceholderText(tr("Choose…"));
    box->addItems(meaningNames());
    box->setMaxVisibleItems(box->count());
    box->setCurrentIndex(found.usual ? static_cast<int>(*found.usual) : -1);
    connect(box, &QComboBox::currentIndexChanged, this, [this, symbol = found.symbol](int index) {
        m_legend[symbol] = static_cast<Meaning>(index);
        refresh();
    });
    return box;
}

void ImportDialog::refresh() {
    // Symbols that have no meaning yet are previewed as floor.
    Legend legend = m_legend;
    QStringList undecided;
    for (const FoundSymbol& found : m_symbols)
        if (!found.usual && legend.try_emplace(found.symbol, Meaning::Floor).second)
            undecided << symbolText(found.symbol);
    const auto imported = importMaze(m_bytes, MazeFormat::PlainText, legend, m_path);
    m_level = imported && undecided.isEmpty() ? std::optional(imported->level) : std::nullopt;
    m_import->setEnabled(m_level.has_value());
    m_preview->setAlignment(Qt::AlignCenter);
    if (imported)
        m_preview->setPixmap(QPixmap::fromImage(renderLevel(imported->level, importPreviewSize, devicePixelRatio())));
    else
        m_preview->setText(tr("These meanings give no playable maze yet."));
    if (!undecided.isEmpty())
        m_notes->setPlainText(tr("Still without a meaning: %1").arg(undecided.join("  ")));
    else if (!imported)
        m_notes->setPlainText(imported.error().text());
    else
        m_notes->setPlainText(imported->notes.isEmpty() ? tr("Nothing had to be guessed.")
                                                        : imported->notes.join('\n'));
}

} // namespace mw
