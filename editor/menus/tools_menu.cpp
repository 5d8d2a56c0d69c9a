#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/scenery.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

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

/// What can be put in a maze, each with its picture and its key.
class PalettePanel : public Panel {
    Q_OBJECT

public:
    PalettePanel()
        : Panel("palettePanel", tr("Palette"), {164, 560}), m_scroller(makeScroller(makeNamed<QWidget>("panelBody"))),
          m_choices(makeColumn(m_scroller->widget(), {}, {6, 0, 6, 0}, 6)) {
        m_choices->setAlignment(Qt::AlignTop);
        m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        column().addWidget(m_scroller);
    }

    void addGroup(const QList<QAction*>& choices) {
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

    /// A row of small buttons under the last group, which shows while `choice` is chosen.
    void addChips(QAction* choice, const QList<QAction*>& chips) {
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

    /// Small pictures at the foot, in place of those before. An action's children are its context menu.
    void showPictures(const QList<QAction*>& choices) {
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

    /// Takes just the width that its choices need. A low window drops their names, and a narrow one their keys too.
    void fitWindow(QSize window) {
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

private:
    struct Group {
        QGridLayout* grid;
        std::vector<QToolButton*> buttons;

        void arrange(int columns) const {
            for (int place = 0; place < std::ssize(buttons); ++place) {
                grid->removeWidget(buttons[place]);
                grid->addWidget(buttons[place], place / columns, place % columns);
            }
        }
    };

    Group makeGroup() {
        auto* box = makeNamed<QWidget>("panelBody");
        auto* grid = new QGridLayout(box);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(2);
        grid->setVerticalSpacing(0);
        m_choices->addWidget(box);
        return {grid, {}};
    }

    /// Scrolls to the part whenever `choice` is chosen.
    void revealWith(QAction* choice, QWidget* part) {
        // Queued, so that chips which have just appeared have their place.
        connect(
            choice, &QAction::toggled, this,
            [this, part](bool isChosen) {
                if (isChosen)
                    m_scroller->ensureWidgetVisible(part, 0, 40);
            },
            Qt::QueuedConnection);
    }

    QScrollArea* m_scroller;
    QBoxLayout* m_choices;
    std::vector<Group> m_groups;
    /// The label on each button of `m_groups` that names its key.
    std::map<QToolButton*, QLabel*> m_keys;
    Group m_pictures{};
    int m_pictureColumns = 4;
    bool m_showsNames = true;
};

namespace {

/// Keeps the action checked for just as long as `isChosen` holds.
void bindChoice(Toolbox& toolbox, QAction* action, const std::function<void()>& choose,
                const std::function<bool()>& isChosen) {
    action->setCheckable(true);
    action->setChecked(isChosen());
    QObject::connect(action, &QAction::triggered, action, choose);
    QObject::connect(&toolbox, &Toolbox::changed, action, [action, isChosen] { action->setChecked(isChosen()); });
}

QAction* addMirror(QMenu& menu, Toolbox& toolbox, const QString& name, const QString& text, const QKeySequence& key,
                   bool Mirror::* axis) {
    QAction* action = addCommand(menu, name, text, {key}, tr("Repeats what you paint across the middle of the maze."));
    const auto toggle = [&toolbox, axis] {
        Mirror mirror = toolbox.mirror();
        mirror.*axis = !(mirror.*axis);
        toolbox.setMirror(mirror);
    };
    bindChoice(toolbox, action, toggle, [&toolbox, axis] { return toolbox.mirror().*axis; });
    return action;
}

void addPick(QMenu& menu, Toolbox& toolbox, const Canvas& canvas) {
    QAction* action = addCommand(menu, "pickTile", tr("Pick the Tile Under the Pointer"), {Qt::Key_Q},
                                 tr("A middle click does it too."), [&toolbox, &canvas] {
                                     if (const auto& pointer = canvas.pointer())
                                         toolbox.pick(pointer->cell);
                                 });
    action->setEnabled(false);
    QObject::connect(&canvas, &Canvas::pointerChanged, action,
                     [action, &canvas] { action->setEnabled(canvas.pointer().has_value()); });
}

QAction* addInk(QMenu& menu, Toolbox& toolbox, const Ink& ink) {
    QAction* action =
        addCommand(menu, QString("ink_") + ink.key, tr(ink.label), {QKeySequence(ink.shortcut)}, tr(ink.help));
    action->setIcon(tileIcon(ink.tile));
    bindChoice(
        toolbox, action, [&toolbox, ink] { toolbox.chooseOrVary(ink); },
        [&toolbox, ink] { return toolbox.holds(ink); });
    QObject::connect(&toolbox, &Toolbox::changed, action, [&toolbox, action, ink, shown = ink.tile]() mutable {
        if (const auto tile = toolbox.lastVariantOf(ink).tile; std::exchange(shown, tile) != tile)
            action->setIcon(tileIcon(tile));
    });
    return action;
}

/// One direction or letter of a piece.
QAction* makeVariant(QMenu& menu, Toolbox& toolbox, const Ink& variant) {
    const Tile tile = variant.tile.value_or(Tile::Floor);
    const std::optional<Direction> way = arrowOf(tile);
    auto* action = makeNamed<QAction>(QString("variant_") + glyphOf(tile), variant.name(), &menu);
    action->setIconText(way ? QString("↑←↓→").mid(static_cast<int>(*way), 1)
                            : signalName(signalOf(tile).value_or(Signal::A)));
    bindChoice(
        toolbox, action, [&toolbox, variant] { toolbox.chooseInk(variant); },
        [&toolbox, variant] { return toolbox.ink().tile == variant.tile; });
    return action;
}

void addPersonality(QMenu& menu, Toolbox& toolbox, Personality personality) {
    const QString key = QString::fromUtf8(personalityKeys[ordinal(personality)]);
    QAction* action = addCommand(menu, "ghost_" + key, personalityName(personality),
                                 {tr("Alt+%1").arg(ordinal(personality) + 1)}, personalityHelp(personality));
    action->setIcon(ghostIcon(personality));
    bindChoice(
        toolbox, action, [&toolbox, personality] { toolbox.choosePersonality(personality); },
        [&toolbox, personality] { return toolbox.kind() == ToolKind::Ghost && toolbox.personality() == personality; });
}

} // namespace

/// A row of pictures under the maze while the prop tool is in hand. The scenery's own props come first.
class PropBar : public QListWidget {
    Q_OBJECT

public:
    PropBar(const Document& document, Toolbox& toolbox, QWidget* parent)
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

private:
    void refresh() {
        setVisible(m_toolbox.kind() == ToolKind::Prop);
        if (isHidden() || m_scenery == m_document.level().scenery)
            return;
        m_scenery = m_document.level().scenery;
        QStringList kinds = sceneryNamed(QString::fromStdString(*m_scenery)).props + propKinds();
        kinds.removeDuplicates();
        clear();
        for (const QString& kind : std::as_const(kinds)) {
            const QIcon icon = pictureIcon(propPicture(kind, propPictureSide, devicePixelRatioF()));
            auto* item = new QListWidgetItem(icon, {}, this);
            for (const int role : {Qt::UserRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
                item->setData(role, kind);
            item->setSizeHint({propPictureSide + 8, propPictureSide + 6});
        }
        setCurrentRow(0);
    }

    static constexpr int propPictureSide = 36;

    const Document& m_document;
    Toolbox& m_toolbox;
    /// The scenery whose props come first.
    std::optional<std::string> m_scenery;
};

void installTools(EditorContext& editor) {
    QMenu& menu = editor.menus.tools;
    Toolbox& toolbox = editor.toolbox;
    QToolBar& toolBar = editor.toolBar;
    toolBar.addSeparator();
    for (const ToolInfo& tool : allTools()) {
        QAction* action = addCommand(menu, tool.key, tr(tool.label), {QKeySequence(tool.shortcut)}, tr(tool.help));
        bindChoice(
            toolbox, action, [&toolbox, tool] { toolbox.chooseTool(tool.kind); },
            [&toolbox, tool] { return toolbox.kind() == tool.kind; });
        toolBar.addAction(action);
    }
    menu.addSeparator();
    toolBar.addSeparator();
    toolBar.addAction(
        addMirror(menu, toolbox, "mirrorLeftRight", tr("Mirror Left and Right"), tr("M"), &Mirror::leftRight));
    toolBar.addAction(
        addMirror(menu, toolbox, "mirrorTopBottom", tr("Mirror Top and Bottom"), tr("Shift+M"), &Mirror::topBottom));
    menu.addSeparator();
    addPick(menu, toolbox, editor.canvas);
}

void installPalette(EditorContext& editor) {
    Toolbox& toolbox = editor.toolbox;
    auto* palette = new PalettePanel;
    editor.window.addDockWidget(Qt::LeftDockWidgetArea, palette);
    QObject::connect(&editor, &EditorContext::resized, palette, &PalettePanel::fitWindow);

    QMenu& tiles = *editor.menus.tools.addMenu(tr("&Tiles"));
    QMenu& pieces = *editor.menus.tools.addMenu(tr("&Pieces"));
    std::vector<std::pair<QAction*, QList<QAction*>>> variants;
    for (const Ink& ink : allInks()) {
        variants.emplace_back().first = addInk(ink.tile && isPiece(*ink.tile) ? pieces : tiles, toolbox, ink);
        for (const Tile variant : ink.variants())
            variants.back().second << makeVariant(pieces, toolbox, ink.withTile(variant));
    }
    palette->addGroup(tiles.actions());
    palette->addGroup(pieces.actions());
    for (const auto& [piece, chips] : variants)
        palette->addChips(piece, chips);

    QMenu& ghosts = *editor.menus.tools.addMenu(tr("&Ghost to Add"));
    for (std::size_t place = 0; place < personalityKeys.size(); ++place)
        addPersonality(ghosts, toolbox, static_cast<Personality>(place));
    palette->addGroup(ghosts.actions());

    installStamps(editor, [palette](const QList<QAction*>& stamps) { palette->showPictures(stamps); });
    editor.addUnderCanvas(new PropBar(editor.document, toolbox, editor.window.centralWidget()));
}

} // namespace mw

#include "tools_menu.moc"
