#include "editor/panels/look_pickers.h"

#include "engine/render/level_pictures.h"
#include "engine/render/scenery.h"

#include <QGridLayout>
#include <QToolButton>

#include <utility>

namespace mw {
namespace {

constexpr QSize sceneryPictureSize(63, 45);
constexpr int propPictureSide = 36;

Level scenerySample(const Scenery& scenery) {
    Level level{.maze = *mazeFromRows({"#######", "#o....#", "#.###.#", "#..P..#", "#######"})};
    level.ghosts.emplace();
    level.scenery = scenery.name.toStdString();
    return level;
}

} // namespace

SceneryPicker::SceneryPicker(Document& document) : m_document(document) {
    constexpr int columns = 4;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int place = 0; const QString& name : sceneryNames()) {
        auto* button = new QToolButton;
        button->setObjectName("scenery_" + name);
        // The titles are too long for a narrow tab.
        button->setText(name.first(1).toUpper() + name.sliced(1));
        button->setToolTip(tr("%1. Any colors that you set below replace its own.").arg(sceneryNamed(name).title));
        button->setCheckable(true);
        button->setIconSize(sceneryPictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_buttons.addButton(button, place);
        grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
    connect(&m_buttons, &QButtonGroup::idClicked, this, &SceneryPicker::choose);
}

void SceneryPicker::refresh() {
    const Scenery& shown = sceneryNamed(QString::fromStdString(m_document.level().scenery));
    m_buttons.button(static_cast<int>(sceneryNames().indexOf(shown.name)))->setChecked(true);
}

void SceneryPicker::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(m_drawnRatio, devicePixelRatioF()) == devicePixelRatioF())
        return;
    for (int place = 0; const QString& name : sceneryNames())
        m_buttons.button(place++)->setIcon(
            QPixmap::fromImage(renderLevel(scenerySample(sceneryNamed(name)), sceneryPictureSize, m_drawnRatio)));
}

void SceneryPicker::choose(int place) {
    m_document.commitDraft();
    Level level = m_document.level();
    // The plain one needs no key, and so no new format, unless it has to override a campaign's.
    const bool needsKey =
        place > 0 ||
        (m_document.isCampaign() && m_document.parsed().map.nodeAt({std::string(fileRootStep), "scenery"}) != nullptr);
    level.scenery = needsKey ? sceneryNames().at(place).toStdString() : "";
    m_document.edit(std::move(level), tr("Change Scenery"));
    refresh();
}

PropBar::PropBar(const Document& document, Toolbox& toolbox, QWidget* parent)
    : QListWidget(parent), m_document(document), m_toolbox(toolbox) {
    setObjectName("propBar");
    setAccessibleName(tr("Props"));
    setFlow(LeftToRight);
    setIconSize({propPictureSide, propPictureSide});
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(propPictureSide + 22);
    hide();
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr)
            m_toolbox.setPropKind(item->data(Qt::UserRole).toString().toStdString());
    });
    // This hands the keys back to the maze.
    connect(this, &QListWidget::itemClicked, this, [this] { m_toolbox.chooseTool(ToolKind::Prop); });
    connect(&toolbox, &Toolbox::changed, this, &PropBar::refresh);
    connect(&document, &Document::changed, this, &PropBar::refresh);
}

void PropBar::refresh() {
    setVisible(m_toolbox.kind() == ToolKind::Prop);
    if (isHidden() || m_scenery == m_document.level().scenery)
        return;
    m_scenery = m_document.level().scenery;
    QStringList kinds = sceneryNamed(QString::fromStdString(*m_scenery)).props + propKinds();
    kinds.removeDuplicates();
    clear();
    for (const QString& kind : std::as_const(kinds)) {
        const QPixmap picture = QPixmap::fromImage(propPicture(kind, propPictureSide, devicePixelRatioF()));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        auto* item = new QListWidgetItem(icon, {}, this);
        for (const int role : {Qt::UserRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
            item->setData(role, kind);
        item->setSizeHint({propPictureSide + 8, propPictureSide + 6});
    }
    setCurrentRow(0);
}

} // namespace mw
