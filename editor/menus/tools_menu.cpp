#include "editor/menus/tools_menu.h"

#include "editor/canvas/canvas.h"
#include "editor/document/piece_edits.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"

#include <QToolBar>

#include <utility>

namespace mw {

ToolsMenu::ToolsMenu(Toolbox& toolbox, Canvas& canvas, QToolBar& toolBar, QWidget* parent)
    : QMenu(tr("&Tools"), parent), m_toolbox(toolbox), m_tiles(new QMenu(tr("&Tiles"), this)),
      m_pieces(new QMenu(tr("&Pieces"), this)), m_ghosts(new QMenu(tr("&Ghost to Add"), this)) {
    toolBar.addSeparator();
    for (const ToolInfo& tool : allTools()) {
        auto* action = makeAction(this, tool.key, mw::tr(tool.label), {QKeySequence(tool.shortcut)}, mw::tr(tool.help));
        bind(
            action, [this, tool] { m_toolbox.chooseTool(tool.kind); },
            [this, tool] { return m_toolbox.kind() == tool.kind; });
        addAction(action);
        toolBar.addAction(action);
    }
    addSeparator();
    toolBar.addSeparator();
    toolBar.addAction(addMirror("mirrorLeftRight", tr("Mirror Left and Right"), tr("M"), &Mirror::leftRight));
    toolBar.addAction(addMirror("mirrorTopBottom", tr("Mirror Top and Bottom"), tr("Shift+M"), &Mirror::topBottom));
    addSeparator();
    addPick(canvas);
    for (const Ink& ink : allInks())
        addInk(ink);
    for (std::size_t place = 0; place < personalityKeys.size(); ++place)
        addPersonality(static_cast<Personality>(place));
    for (QMenu* choices : {m_tiles, m_pieces, m_ghosts})
        addMenu(choices);
}

QAction* ToolsMenu::addMirror(const QString& name, const QString& text, const QKeySequence& key, bool Mirror::* axis) {
    auto* action = makeAction(this, name, text, {key}, tr("Repeats what you paint across the middle of the maze."));
    const auto toggle = [this, axis] {
        Mirror mirror = m_toolbox.mirror();
        mirror.*axis = !(mirror.*axis);
        m_toolbox.setMirror(mirror);
    };
    bind(action, toggle, [this, axis] { return m_toolbox.mirror().*axis; });
    addAction(action);
    return action;
}

void ToolsMenu::addPick(const Canvas& canvas) {
    auto* action = makeAction(this, "pickTile", tr("Pick the Tile Under the Pointer"), {Qt::Key_Q},
                              tr("A middle click does it too."));
    action->setEnabled(false);
    connect(&canvas, &Canvas::pointerChanged, action,
            [action, &canvas] { action->setEnabled(canvas.pointer().has_value()); });
    connect(action, &QAction::triggered, this, [this, &canvas] {
        if (const auto& pointer = canvas.pointer())
            m_toolbox.pick(pointer->cell);
    });
    addAction(action);
}

void ToolsMenu::addInk(const Ink& ink) {
    auto* action =
        makeAction(this, QString("ink_") + ink.key, mw::tr(ink.label), {QKeySequence(ink.shortcut)}, mw::tr(ink.help));
    action->setIcon(tileIcon(ink.tile));
    bind(action, [this, ink] { m_toolbox.chooseOrVary(ink); }, [this, ink] { return m_toolbox.holds(ink); });
    (ink.tile && isPiece(*ink.tile) ? m_pieces : m_tiles)->addAction(action);
    for (const Tile variant : ink.variants())
        m_variants[action] << makeVariant(ink.withTile(variant));
    connect(&m_toolbox, &Toolbox::changed, action, [this, action, ink, shown = ink.tile]() mutable {
        if (const auto tile = m_toolbox.lastVariantOf(ink).tile; std::exchange(shown, tile) != tile)
            action->setIcon(tileIcon(tile));
    });
}

QAction* ToolsMenu::makeVariant(const Ink& variant) {
    const Tile tile = variant.tile.value_or(Tile::Floor);
    const std::optional<Direction> way = arrowOf(tile);
    auto* action = new QAction(variant.name(), this);
    action->setObjectName(QString("variant_") + glyphOf(tile));
    action->setIconText(way ? QString("↑←↓→").mid(static_cast<int>(*way), 1)
                            : signalName(signalOf(tile).value_or(Signal::A)));
    bind(
        action, [this, variant] { m_toolbox.chooseInk(variant); },
        [this, variant] { return m_toolbox.ink().tile == variant.tile; });
    return action;
}

void ToolsMenu::addPersonality(Personality personality) {
    const QString key = QString::fromUtf8(personalityKeys[ordinal(personality)]);
    auto* action = makeAction(this, "ghost_" + key, personalityName(personality),
                              {tr("Alt+%1").arg(ordinal(personality) + 1)}, personalityHelp(personality));
    action->setIcon(ghostIcon(personality));
    bind(
        action, [this, personality] { m_toolbox.choosePersonality(personality); },
        [this, personality] { return m_toolbox.kind() == ToolKind::Ghost && m_toolbox.personality() == personality; });
    m_ghosts->addAction(action);
}

void ToolsMenu::bind(QAction* action, const std::function<void()>& choose, const std::function<bool()>& isChosen) {
    action->setCheckable(true);
    action->setChecked(isChosen());
    connect(action, &QAction::triggered, this, choose);
    connect(&m_toolbox, &Toolbox::changed, action, [action, isChosen] { action->setChecked(isChosen()); });
}

} // namespace mw
