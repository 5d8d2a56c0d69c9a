#include "editor/tools/selection.h"

#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"

#include <algorithm>

namespace mw {

Selection::Selection(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, &Selection::followDocument);
    connect(&document.choice(), &Choice::areaChanged, this, [this] {
        if (isEmpty())
            m_floating.reset();
        emit changed();
    });
}

void Selection::select(const QRect& area) {
    m_floating.reset();
    m_document.choice().setArea(area & areaOf(m_document.level().maze));
}

void Selection::dragTo(QPoint corner) {
    if (!isEmpty() && corner != area().topLeft())
        show(lift(), corner, tr("Move Selection"));
}

void Selection::turn(Turn turn) {
    m_document.commitDraft();
    if (isEmpty())
        return;
    Floating& floating = lift();
    floating.clip = turned(floating.clip, turn);
    if (turn == Turn::FlipLeftRight || turn == Turn::FlipTopBottom) {
        show(floating, area().topLeft(), tr("Flip Selection"));
    } else if (floating.clip.source->isWholeMaze()) {
        show(floating, {}, tr("Rotate Selection"));
    } else {
        // About the middle. Rounding toward zero lets the next turn bring it back.
        const int shift = (area().width() - area().height()) / 2;
        show(floating, keptInside(area().topLeft() + QPoint(shift, -shift), floating.clip), tr("Rotate Selection"));
    }
    m_document.commitDraft();
}

void Selection::erase() {
    if (isEmpty())
        return;
    Level level = m_document.level();
    eraseArea(level, area());
    clear();
    m_document.edit(std::move(level), tr("Erase Selection"));
}

Clip Selection::contents() const {
    const Level& level = m_document.level();
    return m_floating && !areaOf(level.maze).contains(area()) ? Clip{m_floating->clip.tiles} : clipOf(level, area());
}

Selection::Floating& Selection::lift() {
    return m_floating ? *m_floating : m_floating.emplace(Floating{contents(), m_document.level()});
}

void Selection::show(Floating& floating, QPoint corner, const QString& label) {
    m_document.choice().setArea(areaOf(floating.clip.tiles).translated(corner));
    const Transformed moved = withClipMoved(floating.clip, {corner.x(), corner.y()});
    floating.shown = moved.level;
    if (!m_document.draft(moved, label))
        clear();
}

QPoint Selection::keptInside(QPoint corner, const Clip& clip) const {
    const Maze& maze = m_document.level().maze;
    return {std::clamp(corner.x(), 0, std::max(0, maze.width() - clip.tiles.width())),
            std::clamp(corner.y(), 0, std::max(0, maze.height() - clip.tiles.height()))};
}

void Selection::followDocument() {
    const Level& level = m_document.level();
    if (!isEmpty() && (m_floating ? m_floating->shown != level : !areaOf(level.maze).contains(area())))
        clear();
}

void SelectTool::press(const Pointer& pointer) {
    const QRect& area = m_selection.area();
    const bool moves = area.contains(pointer.cell.x, pointer.cell.y) && !pointer.modifiers.testFlag(Qt::ShiftModifier);
    m_anchor = pointer.cell;
    m_movedFrom = moves ? std::optional(area.topLeft()) : std::nullopt;
    drag(pointer);
}

void SelectTool::drag(const Pointer& pointer) {
    const Cell moved = pointer.cell - m_anchor;
    if (m_movedFrom)
        m_selection.dragTo(*m_movedFrom + QPoint(moved.x, moved.y));
    else
        m_selection.select(areaBetween(m_anchor, pointer.cell));
}

void SelectTool::cancel() {
    if (m_movedFrom)
        m_selection.dragTo(*m_movedFrom);
    else
        m_selection.clear();
}

QString SelectTool::hint(const Pointer& /*pointer*/) const {
    if (m_selection.isEmpty())
        return mw::tr("Drag: select  ·  %1: select all  ·  %2: paste as a stamp")
            .arg(keyName(QKeySequence::SelectAll), keyName(QKeySequence::Paste));
    return mw::
        tr("%1 × %2 selected  ·  Drag it: move  ·  %3, %4: flip  ·  %5: rotate  ·  %6: stamp with it  ·  Esc: deselect")
            .arg(m_selection.area().width())
            .arg(m_selection.area().height())
            .arg(keyName(Qt::Key_X), keyName(Qt::Key_Y), keyName(Qt::Key_Z), keyName(Qt::Key_N));
}

} // namespace mw
