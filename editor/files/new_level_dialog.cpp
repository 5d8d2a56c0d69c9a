#include "editor/files/new_level_dialog.h"

#include "engine/level/generator/generator.h"
#include "engine/level/starter.h"
#include "engine/render/snapshot.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace mw {
namespace {

constexpr QSize newLevelPreviewSize(320, 340);

QSpinBox* makeSideBox(const QString& name, int tiles) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(minStarterSide, maxMazeSide);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setSuffix(NewLevelDialog::tr(" tiles"));
    box->setKeyboardTracking(false);
    box->setValue(tiles);
    return box;
}

} // namespace

NewLevelDialog::NewLevelDialog(QWidget* parent, NewMaze kind)
    : QDialog(parent), m_name(new QLineEdit), m_kind(new QComboBox), m_seed(new QSpinBox),
      m_width(makeSideBox("width", NewLevel().tiles.width())),
      m_height(makeSideBox("height", NewLevel().tiles.height())), m_preview(new QLabel) {
    setWindowTitle(tr("New Level"));
    m_kind->addItems({tr("A plain grid"), tr("A maze from a seed"), tr("An empty room"), tr("Solid wall, to carve")});
    m_kind->setCurrentIndex(static_cast<int>(kind));
    m_preview->setFixedSize(newLevelPreviewSize);
    m_preview->setAccessibleName(tr("Preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout;
    form->setSpacing(8);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addLayout(form, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Begin with"), m_kind);
    form->addRow(tr("Seed"), makeSeedRow());
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    grid->addWidget(buttons, 1, 0, 1, 2);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &NewLevelDialog::followKind);
    for (QSpinBox* box : {m_seed, m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this, &NewLevelDialog::showPreview);
    followKind();
    m_name->setFocus();
}

QWidget* NewLevelDialog::makeSeedRow() {
    constexpr int seedsOffered = 100000;
    const auto shuffle = [this] { m_seed->setValue(QRandomGenerator::global()->bounded(seedsOffered)); };
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setRange(0, std::numeric_limits<int>::max());
    shuffle();
    auto* another = new QPushButton(tr("&Another"));
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, this, shuffle);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_seed);
    layout->addWidget(another);
    return row;
}

void NewLevelDialog::followKind() {
    const bool isSeeded = static_cast<NewMaze>(m_kind->currentIndex()) == NewMaze::FromSeed;
    // No preview until both sides are large enough for a seed.
    const QSignalBlocker quietWidth(m_width);
    const QSignalBlocker quietHeight(m_height);
    m_width->setMinimum(isSeeded ? minGeneratedWidth : minStarterSide);
    m_height->setMinimum(isSeeded ? minGeneratedHeight : minStarterSide);
    m_seed->parentWidget()->setEnabled(isSeeded);
    showPreview();
}

void NewLevelDialog::showPreview() {
    NewLevel unnamed = wanted();
    unnamed.name.clear();
    const Level level = newLevelText(unnamed).level();
    m_name->setPlaceholderText(level.name.empty() ? tr("My Maze") : QString::fromStdString(level.name));
    m_preview->setPixmap(QPixmap::fromImage(renderLevel(level, newLevelPreviewSize, devicePixelRatio())));
}

NewLevel NewLevelDialog::wanted() const {
    return {m_name->text().isEmpty() ? m_name->placeholderText() : m_name->text(),
            {m_width->value(), m_height->value()},
            static_cast<NewMaze>(m_kind->currentIndex()),
            static_cast<Seed>(m_seed->value())};
}

} // namespace mw
