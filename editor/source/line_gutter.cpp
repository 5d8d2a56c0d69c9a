#include "editor/source/line_gutter.h"

#include "editor/ui/look.h"

#include <QPainter>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace mw {
namespace {

constexpr int gutterDotRoom = 14;
constexpr int gutterGap = 5;

} // namespace

QColor LineMark::color() const {
    return isError ? look::error : look::warning;
}

LineGutter::LineGutter(QPlainTextEdit* text, const LineMarks& marks) : QWidget(text), m_text(text), m_marks(marks) {
    connect(text, &QPlainTextEdit::updateRequest, this, qOverload<>(&QWidget::update));
}

QSize LineGutter::sizeHint() const {
    const QString widest = QString::number(std::max(m_text->blockCount(), 99));
    return {gutterDotRoom + m_text->fontMetrics().horizontalAdvance(widest) + gutterGap, 0};
}

void LineGutter::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), look::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_text->font());
    for (QTextBlock block = m_text->cursorForPosition({0, 0}).block(); block.isValid(); block = block.next()) {
        const QRect line = m_text->cursorRect(QTextCursor(block));
        if (line.top() > height())
            break;
        const int number = block.blockNumber() + 1;
        painter.setPen(block == m_text->textCursor().block() ? look::text : look::muted);
        painter.drawText(QRect(0, line.top(), width() - gutterGap, line.height()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(number));
        if (const auto mark = m_marks.find(number); mark != m_marks.end()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mark->second.color());
            painter.drawEllipse(QPointF(gutterDotRoom / 2.0, QRectF(line).center().y()), 3.5, 3.5);
        }
    }
}

} // namespace mw
