#include "editor/widgets/menus/selection_actions.h"

#include "editor/ui/controls.h"
#include "engine/io/share_code.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace mw {

SelectionActions::SelectionActions(const Document& document, Toolbox& toolbox, Canvas& canvas, QMenu& menu)
    : QObject(&menu), m_document(document), m_toolbox(toolbox), m_canvas(canvas), m_menu(menu) {
    Selection& selection = toolbox.selection();
    const QString asText = tr("The clipboard holds plain maze text.");
    menu.addSeparator();
    addForSelection(makeAction(this, "cutTiles", tr("Cu&t"), {QKeySequence::Cut}, asText), [this, &selection] {
        copy();
        selection.erase();
    });
    addForSelection(makeAction(this, "copyTiles", tr("&Copy"), {QKeySequence::Copy}, asText), [this] { copy(); });
    add(makeAction(this, "pasteTiles", tr("&Paste"), {QKeySequence::Paste}, asText), [this] { paste(); });
    addForSelection(
        makeAction(this, "eraseTiles", tr("&Erase"), {Qt::Key_Delete, Qt::Key_Backspace}, tr("Leaves bare floor.")),
        [&selection] { selection.erase(); });
    menu.addSeparator();
    add(makeAction(this, "selectAll", tr("Select &All"), {QKeySequence::SelectAll}, tr("Selects the whole maze.")),
        [this] { selectAll(); });
    addForSelection(makeAction(this, "selectNone", tr("Select &None"), {tr("Ctrl+Shift+A")}, tr("Esc does it too.")),
                    [&selection] { selection.clear(); });
    menu.addSeparator();
    addTurn("flipLeftRight", tr("&Flip Left to Right"), tr("X"), Turn::FlipLeftRight);
    addTurn("flipTopBottom", tr("Flip Top to &Bottom"), tr("Y"), Turn::FlipTopBottom);
    addTurn("rotateRight", tr("R&otate Right"), tr("Z"), Turn::Clockwise);
    addTurn("rotateLeft", tr("Rotate &Left"), tr("Shift+Z"), Turn::Counterclockwise);
}

QAction* SelectionActions::add(QAction* action, const std::function<void()>& act) {
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, act);
    m_canvas.addAction(action);
    m_menu.addAction(action);
    return action;
}

void SelectionActions::addForSelection(QAction* action, const std::function<void()>& act) {
    add(action, act)->setEnabled(false);
    const Selection& selection = m_toolbox.selection();
    connect(&selection, &Selection::changed, action,
            [action, &selection] { action->setEnabled(!selection.isEmpty()); });
}

void SelectionActions::addTurn(const QString& name, const QString& text, const QKeySequence& key, Turn turn) {
    addForSelection(makeAction(this, name, text, {key}, tr("Acts on the selection.")),
                    [this, turn] { m_toolbox.selection().turn(turn); });
}

void SelectionActions::copy() const {
    QGuiApplication::clipboard()->setText(clipText(m_toolbox.selection().contents()));
}

void SelectionActions::paste() {
    if (holdsShareCode(QGuiApplication::clipboard()->text())) {
        emit shareCodePasted();
        return;
    }
    const auto clip = clipFromText(QGuiApplication::clipboard()->text());
    if (!clip) {
        emit reported(tr("The clipboard was not pasted: %1.").arg(clip.error()));
        return;
    }
    Selection& selection = m_toolbox.selection();
    const auto& pointer = m_canvas.pointer();
    m_toolbox.chooseTool(ToolKind::Select);
    selection.paste(*clip, pointer ? pointer->cell : Cell{selection.area().x(), selection.area().y()});
    if (!areaOf(m_document.level().maze).contains(selection.area()))
        emit reported(tr("The pasted %1 × %2 tiles do not all fit in this maze.")
                          .arg(clip->tiles.width())
                          .arg(clip->tiles.height()));
    else if (portalEndsIn(clipOf(m_document.level(), selection.area()).tiles) < portalEndsIn(clip->tiles))
        emit reported(tr("All nine portal numbers are in use, so some portals were not pasted."));
}

void SelectionActions::selectAll() {
    m_toolbox.chooseTool(ToolKind::Select);
    m_toolbox.selection().select(areaOf(m_document.level().maze));
}

} // namespace mw
