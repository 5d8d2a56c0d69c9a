#include "editor/canvas/sign_field.h"

#include "editor/tools/ornament_tool.h"
#include "engine/level/ornaments.h"

#include <QKeyEvent>

#include <algorithm>

namespace mw {

SignField::SignField(Canvas& canvas, Document& document)
    : LineField(document, "signText"), m_canvas(canvas), m_owner(document) {
    setParent(&canvas);
    setAccessibleName(tr("Text of the sign"));
    setPlaceholderText(tr("Type the sign, then press Enter"));
    setAlignment(Qt::AlignCenter);
    setMaxLength(longestSign);
    hide();
    connect(this, &LineField::typed, this, &SignField::draftSign);
    connect(this, &QLineEdit::returnPressed, &canvas, qOverload<>(&QWidget::setFocus));
    connect(&document, &Document::draftEnded, this, [this] {
        if (hasFocus())
            m_canvas.setFocus();
    });
}

void SignField::openAt(Cell cell) {
    const Level& level = m_owner.level();
    if (!level.maze.contains(cell))
        return;
    const std::optional<std::size_t> sign = signAt(level, cell);
    m_at = sign ? level.signs[*sign].at : cell;
    showValue(sign ? QString::fromStdString(level.signs[*sign].what) : QString());
    // Below the sign, which shows each letter as it is typed.
    resize(std::min(m_canvas.width(), 36 * fontMetrics().averageCharWidth()), sizeHint().height());
    const QPoint top = m_canvas.viewport().centerOf(m_at + Cell{0, 1}).toPoint();
    move(std::clamp(top.x() - width() / 2, 0, m_canvas.width() - width()),
         std::clamp(top.y(), 0, m_canvas.height() - height()));
    show();
    setFocus();
    selectAll();
}

void SignField::draftSign(const QString& typed) {
    Level level = m_owner.level();
    if (typed.trimmed().isEmpty())
        std::erase_if(level.signs, [&](const Ornament& sign) { return sign.at == m_at; });
    else
        putOrnament(level.signs, {m_at, typed.trimmed().toStdString()});
    m_owner.draft(std::move(level), tr("Type Sign"));
}

void SignField::keyPressEvent(QKeyEvent* event) {
    LineField::keyPressEvent(event);
    // The canvas would take Enter for another click.
    event->accept();
}

void SignField::focusOutEvent(QFocusEvent* event) {
    LineField::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        hide();
}

} // namespace mw
