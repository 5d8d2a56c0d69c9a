#include "editor/files/new_level_dialog.h"

#include "editor/document/goal_edits.h"
#include "editor/panels/form_fields.h"
#include "editor/ui/controls.h"
#include "engine/bots/tuner.h"
#include "engine/level/generator/generator.h"
#include "engine/render/level_painter.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr QSize newLevelPreviewSize(260, 290);
constexpr QSize choicePictureSize(84, 64);
constexpr int firstGoalChoice = static_cast<int>(NewMaze::ForGoal);

/// The bare mazes come first, in the order of NewMaze, and then a level for each goal.
NewLevel choiceAt(int place) {
    return {.kind = static_cast<NewMaze>(std::min(place, firstGoalChoice)),
            .goal = static_cast<GoalKind>(std::max(place - firstGoalChoice, 0))};
}

} // namespace

NewLevelDialog::NewLevelDialog(QWidget* parent, NewMaze kind)
    : QDialog(parent), m_name(new QLineEdit), m_kind(makePictureList(tr("Begin with"), choicePictureSize)),
      m_seed(new QSpinBox), m_isVaried(new QCheckBox(tr("&Varied: with an outline, pieces, a goal and a scenery"))),
      m_width(makeSideBox("width", minStarterSide, NewLevel().tiles.width())),
      m_height(makeSideBox("height", minStarterSide, NewLevel().tiles.height())), m_preview(new QLabel),
      m_notes(new QLabel), m_form(new QFormLayout), m_buttons(makeDialogButtons(*this, tr("Create"))) {
    setWindowTitle(tr("New Level"));
    addChoices();
    m_kind->setCurrentRow(static_cast<int>(kind));
    m_notes->setWordWrap(true);
    m_notes->setAlignment(Qt::AlignTop);
    m_preview->setFixedSize(newLevelPreviewSize);
    m_preview->setAccessibleName(tr("Preview"));
    for (QSpinBox* side : {m_width, m_height}) {
        side->setCorrectionMode(QSpinBox::CorrectToNearestValue);
        side->setKeyboardTracking(false);
    }
    m_form->setSpacing(8);
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("Seed"), makeSeedRow());
    m_form->addRow(QString(), m_isVaried);
    m_form->addRow(tr("&Width"), m_width);
    m_form->addRow(tr("&Height"), m_height);
    QBoxLayout* choices = makeColumn(nullptr, {m_kind, m_form}, noMargins, 6);
    QBoxLayout* result = makeColumn(nullptr, {m_preview, {m_notes, 1}}, noMargins, 6);
    makeColumn(this, {makeRow(nullptr, {choices, result}, noMargins, 16), m_buttons});

    connect(m_kind, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_kind, &QListWidget::currentRowChanged, this, &NewLevelDialog::followKind);
    for (QSpinBox* box : {m_seed, m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this, &NewLevelDialog::remake);
    connect(m_isVaried, &QCheckBox::toggled, this, &NewLevelDialog::followKind);
    m_making.onResult([this](const std::optional<Level>& level) {
        m_varied = level;
        showPreview();
    });
    followKind();
    m_name->setFocus();
}

void NewLevelDialog::addChoices() {
    constexpr int columns = 5;
    QStringList titles{tr("Plain grid"), tr("From a seed"), tr("Empty room"), tr("Solid wall")};
    for (std::size_t place = 0; place < goalKeys.size(); ++place)
        titles << goalTitle(static_cast<GoalKind>(place));
    const QSize cell = choicePictureSize + QSize(10, 2 * fontMetrics().lineSpacing() + 12);
    for (const QString& title : std::as_const(titles)) {
        const Level level = newLevelText(choiceAt(m_kind->count())).level();
        const QIcon icon = pictureIcon(renderLevel(level, choicePictureSize, devicePixelRatio()));
        (new QListWidgetItem(icon, title, m_kind))->setSizeHint(cell);
    }
    m_kind->setWordWrap(true);
    m_kind->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_kind->setFixedSize(cell.width() * columns + 16, cell.height() * 2 + 16);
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
    makeRow(row, {m_seed, another}, noMargins);
    return row;
}

void NewLevelDialog::followKind() {
    const bool isSeeded = wanted().kind == NewMaze::FromSeed;
    // No preview until both sides are large enough for a seed.
    const QSignalBlocker quietWidth(m_width);
    const QSignalBlocker quietHeight(m_height);
    const SizeRange sizes = isSeeded && m_isVaried->isChecked() ? variedSizes : plainSizes;
    const Cell size{m_width->value(), m_height->value()};
    const Cell kept = size == plainSizes.usual || size == variedSizes.usual ? sizes.usual : size;
    m_width->setRange(isSeeded ? sizes.least.x : minStarterSide, sizes.most.x);
    m_height->setRange(isSeeded ? sizes.least.y : minStarterSide, sizes.most.y);
    m_width->setValue(kept.x);
    m_height->setValue(kept.y);
    m_form->setRowVisible(m_isVaried, isSeeded);
    m_form->setRowVisible(m_seed->parentWidget(), isSeeded);
    for (QSpinBox* side : {m_width, m_height})
        m_form->setRowVisible(side, wanted().kind != NewMaze::ForGoal);
    remake();
}

bool NewLevelDialog::isWaiting() const {
    return wanted().kind == NewMaze::FromSeed && m_isVaried->isChecked() && !m_varied;
}

void NewLevelDialog::accept() {
    if (!isWaiting())
        QDialog::accept();
}

void NewLevelDialog::remake() {
    m_making.drop();
    m_varied.reset();
    if (isWaiting())
        m_making.start([asked = wanted()](QPromise<std::optional<Level>>& promise) {
            promise.addResult(generateVaried(asked.seed, {asked.tiles.width(), asked.tiles.height()},
                                             [&] { return !promise.isCanceled(); }));
        });
    showPreview();
}

void NewLevelDialog::showPreview() {
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!isWaiting());
    m_preview->setEnabled(!isWaiting());
    if (isWaiting()) {
        m_notes->setText(tr("Tuning and proving…"));
        return;
    }
    NewLevel unnamed = wanted();
    unnamed.name.clear();
    const Level level = newLevelText(unnamed).level();
    m_name->setPlaceholderText(level.name.empty() ? tr("My Maze") : QString::fromStdString(level.name));
    m_notes->setText(m_varied ? tr("Goal: %1").arg(goalTitle(goalOf(level.rules).kind))
                              : QString::fromStdString(level.notes));
    m_preview->setPixmap(QPixmap::fromImage(renderLevel(level, newLevelPreviewSize, devicePixelRatio())));
}

NewLevel NewLevelDialog::wanted() const {
    const NewLevel choice = choiceAt(m_kind->currentRow());
    return {m_name->text().isEmpty() ? m_name->placeholderText() : m_name->text(),
            {m_width->value(), m_height->value()},
            choice.kind,
            static_cast<Seed>(m_seed->value()),
            choice.goal,
            m_varied};
}

} // namespace mw
