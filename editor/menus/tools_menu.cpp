#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/palette_panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/scenery.h"

#include <QListWidget>

#include <utility>

namespace mw {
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

    installStamps(editor, *palette);
    editor.addUnderCanvas(new PropBar(editor.document, toolbox, editor.window.centralWidget()));
}

} // namespace mw

#include "tools_menu.moc"
