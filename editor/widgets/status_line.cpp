#include "editor/widgets/status_line.h"

#include "editor/document/piece_edits.h"
#include "editor/ui/keyboard.h"

#include <QLabel>

namespace mw {

StatusLine::StatusLine(const Document& document, const Toolbox& toolbox, const Canvas& canvas)
    : m_document(document), m_toolbox(toolbox), m_canvas(canvas), m_hint(new QLabel), m_place(new QLabel),
      m_summary(new QLabel) {
    setSizeGripEnabled(false);
    m_hint->setObjectName("mouseHint");
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_place->setObjectName("pointerPlace");
    addWidget(m_hint, 1);
    addPermanentWidget(m_place);
    addPermanentWidget(m_summary);
    connect(&document, &Document::changed, this, &StatusLine::refresh);
    connect(&document.choice(), &Choice::ghostChanged, this, &StatusLine::refresh);
    connect(&toolbox, &Toolbox::changed, this, &StatusLine::refresh);
    connect(&toolbox.selection(), &Selection::changed, this, &StatusLine::refresh);
    connect(&canvas, &Canvas::pointerChanged, this, &StatusLine::refresh);
    followKeyboard(this, [this] { refresh(); });
}

void StatusLine::refresh() {
    const Maze& maze = m_document.level().maze;
    const Pointer pointer = m_canvas.pointer().value_or(Pointer{.cell = {-1, -1}});
    m_hint->setText(tr("%1  ·  Space+drag: pan  ·  Ctrl+wheel: zoom").arg(m_toolbox.toolFor(pointer).hint(pointer)));
    const QString place = m_canvas.pointer() ? tr("x %1, y %2").arg(pointer.cell.x).arg(pointer.cell.y) : QString();
    const QString piece = maze.contains(pointer.cell) ? pieceName(maze[pointer.cell]) : QString();
    m_place->setText(piece.isEmpty() ? place : piece + "  ·  " + place);
    m_summary->setText(tr("%1 × %2  ·  Dots: %3").arg(maze.width()).arg(maze.height()).arg(edibleCount(maze)));
}

} // namespace mw
