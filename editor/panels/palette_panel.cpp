#include "editor/panels/palette_panel.h"

#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

QToolButton* makePaletteButton(QAction* choice, QLabel* key) {
    QToolButton* button = makeLabeledButton({}, choice);
    button->setIconSize({24, 20});
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setAccessibleName(choice->iconText());

    followKeyboard(key, [key, choice] { key->setText(keyName(choice->shortcut())); });
    makeRow(button, {key}, {0, 0, 5, 0})->setAlignment(key, Qt::AlignRight);
    return button;
}

} // namespace

PalettePanel::PalettePanel()
    : Panel("palettePanel", tr("Palette"), {164, 560}), m_scroller(makeScroller(makeNamed<QWidget>("panelBody"))),
      m_choices(makeColumn(m_scroller->widget(), {}, {6, 0, 6, 0}, 6)) {
    m_choices->setAlignment(Qt::AlignTop);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column().addWidget(m_scroller);
}

void PalettePanel::addGroup(const QList<QAction*>& choices) {
    Group& group = m_groups.emplace_back(makeGroup());
    for (QAction* choice : choices) {
        auto* key = new QLabel;
        QToolButton* button = group.buttons.emplace_back(makePaletteButton(choice, key));
        m_keys[button] = key;
        revealWith(choice, button);
        // A button copies its action's text whenever the action changes.
        connect(choice, &QAction::changed, button, [this, button] {
            if (!m_showsNames)
                button->setText(" ");
        });
    }
    group.arrange(1);
}

void PalettePanel::addChips(QAction* choice, const QList<QAction*>& chips) {
    if (chips.isEmpty())
        return;
    Group group = makeGroup();
    for (QAction* chip : chips) {
        QToolButton* button = group.buttons.emplace_back(makeChip(chip));
        button->setAccessibleName(chip->text());
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    group.arrange(static_cast<int>(chips.size()));
    QWidget* row = group.grid->parentWidget();
    row->setVisible(choice->isChecked());
    connect(choice, &QAction::toggled, row, &QWidget::setVisible);
    revealWith(choice, row);
}

void PalettePanel::showPictures(const QList<QAction*>& choices) {
    if (m_pictures.grid == nullptr)
        m_pictures = makeGroup();
    for (QToolButton* button : std::exchange(m_pictures.buttons, {})) {
        m_pictures.grid->removeWidget(button);
        button->hide();
        button->deleteLater();
    }
    for (QAction* choice : choices) {
        QToolButton* button = m_pictures.buttons.emplace_back(new QToolButton);
        button->setDefaultAction(choice);
        button->setAccessibleName(choice->iconText());
        button->setProperty("role", "picture");
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(button, &QWidget::customContextMenuRequested, choice, [this, button, choice](QPoint at) {
            if (const QList<QAction*> entries = choice->findChildren<QAction*>(); !entries.isEmpty()) {
                auto* menu = new QMenu(this);
                menu->setAttribute(Qt::WA_DeleteOnClose);
                menu->addActions(entries);
                menu->popup(button->mapToGlobal(at));
            }
        });
    }
    m_pictures.arrange(m_pictureColumns);
}

void PalettePanel::fitWindow(QSize window) {
    constexpr QSize leastRoomy(960, 600);
    // The margins, the gap before the key, and a scroll bar.
    constexpr int surround = 36;
    const bool showsKeys = window.width() >= leastRoomy.width();
    m_showsNames = showsKeys && window.height() >= leastRoomy.height();
    const int columns = m_showsNames ? 1 : 2;
    // A column of icons is too narrow for the title, but the View menu still needs it.
    const QString title = toggleViewAction()->text();
    setWindowTitle(showsKeys ? title : QString());
    toggleViewAction()->setText(title);
    setAccessibleName(title);
    int widest = 0;
    for (const Group& group : m_groups) {
        for (QToolButton* button : group.buttons) {
            QLabel* key = m_keys.at(button);
            key->setVisible(showsKeys);
            // With no name between them, a key at the right would be read with the next icon.
            button->layout()->setAlignment(key, m_showsNames ? Qt::AlignRight : Qt::AlignLeft);
            button->layout()->setContentsMargins(m_showsNames ? 0 : button->iconSize().width() + 8, 0, 5, 0);
            // Beside a blank name, the icon stays at the left and clear of the key.
            button->setToolButtonStyle(showsKeys ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            button->setText(m_showsNames ? button->defaultAction()->iconText() : " ");
            widest = std::max(widest, button->sizeHint().width() + (showsKeys ? key->sizeHint().width() : 0));
        }
        group.arrange(columns);
    }
    constexpr int pictureWidth = 26;
    m_pictureColumns = std::max(1, (columns * widest + surround / 3) / pictureWidth);
    m_pictures.arrange(m_pictureColumns);
    widget()->setFixedWidth(columns * widest + surround);
}

void PalettePanel::Group::arrange(int columns) const {
    for (int place = 0; place < std::ssize(buttons); ++place) {
        grid->removeWidget(buttons[place]);
        grid->addWidget(buttons[place], place / columns, place % columns);
    }
}

PalettePanel::Group PalettePanel::makeGroup() {
    auto* box = makeNamed<QWidget>("panelBody");
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(0);
    m_choices->addWidget(box);
    return {grid, {}};
}

void PalettePanel::revealWith(QAction* choice, QWidget* part) {
    // Queued, so that chips which have just appeared have their place.
    connect(
        choice, &QAction::toggled, this,
        [this, part](bool isChosen) {
            if (isChosen)
                m_scroller->ensureWidgetVisible(part, 0, 40);
        },
        Qt::QueuedConnection);
}

} // namespace mw
