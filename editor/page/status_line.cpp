#include "editor/page/status_line.h"

#include "editor/document/piece_edits.h"
#include "editor/ui/keyboard.h"

#include <QLabel>

namespace mw {
namespace {

/// A label of fixed size does not lay the window out again for each new text, so its width goes in coarse steps.
void setTextInPlace(QLabel& label, const QString& text) {
    constexpr int widthStep = 48;
    label.setText(text);
    const QSize needed = label.sizeHint();
    label.setFixedSize((needed.width() + widthStep - 1) / widthStep * widthStep, needed.height());
}

} // namespace

StatusLine::StatusLine(const Document& document, const Toolbox& toolbox, const Canvas& canvas, QWidget* rate)
    : m_document(document), m_toolbox(toolbox), m_canvas(canvas), m_hint(new QLabel), m_place(new QLabel),
      m_summary(new QLabel), m_rate(rate) {
    setSizeGripEnabled(false);
    m_hint->setObjectName("mouseHint");
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_place->setObjectName("pointerPlace");
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(m_hint, 1);
    addPermanentWidget(m_place);
    addPermanentWidget(m_summary);
    addPermanentWidget(m_rate);
    connect(&document, &Document::changed, this, &StatusLine::refresh);
    connect(&document.choice(), &Choice::ghostChanged, this, &StatusLine::refresh);
    connect(&toolbox, &Toolbox::changed, this, &StatusLine::refresh);
    connect(&toolbox.selection(), &Selection::changed, this, &StatusLine::refresh);
    connect(&canvas, &Canvas::pointerChanged, this, &StatusLine::refresh);
    followKeyboard(this, [this] { refresh(); });
}

void StatusLine::resizeEvent(QResizeEvent* event) {
    QStatusBar::resizeEvent(event);
    refresh();
}

void StatusLine::refresh() {
    const Maze& maze = m_document.level().maze;
    const Pointer pointer = m_canvas.pointer().value_or(Pointer{.cell = {-1, -1}});
    const QString hint = m_toolbox.toolFor(pointer).hint(pointer);
    const QString whole = tr("%1  ·  Space+drag: pan  ·  Ctrl+wheel: zoom").arg(hint);
    // The pointer's place takes some of the width, and comes and goes.
    const int room = width() - m_summary->sizeHint().width() - m_rate->sizeHint().width() -
                     fontMetrics().horizontalAdvance("x 00, y 00") - 60;
    m_hint->setText(fontMetrics().horizontalAdvance(whole) <= room ? whole : hint);
    const QString place = m_canvas.pointer() ? tr("x %1, y %2").arg(pointer.cell.x).arg(pointer.cell.y) : QString();
    const QString piece = maze.contains(pointer.cell) ? pieceName(maze[pointer.cell]) : QString();
    setTextInPlace(*m_place, piece.isEmpty() ? place : piece + "  ·  " + place);
    setTextInPlace(*m_summary, tr("%1 × %2  ·  Dots: %3").arg(maze.width()).arg(maze.height()).arg(edibleCount(maze)));
}

} // namespace mw
