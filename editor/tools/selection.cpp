#include "editor/tools/selection.h"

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
    return m_floating ? m_floating->clip : clipOf(m_document.level(), area());
}

Selection::Floating& Selection::lift() {
    if (m_floating)
        return *m_floating;
    Floating& floating = m_floating.emplace(Floating{contents(), m_document.level(), m_document.level()});
    eraseArea(floating.beneath, area());
    return floating;
}

void Selection::show(Floating& floating, QPoint corner, const QString& label) {
    m_document.choice().setArea(areaOf(floating.clip.tiles).translated(corner));
    floating.shown = floating.beneath;
    stampClip(floating.shown, floating.clip, {corner.x(), corner.y()});
    if (!m_document.draft(floating.shown, label))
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

} // namespace mw
