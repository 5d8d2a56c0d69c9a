#include "editor/page/features.h"
#include "editor/panels/form_fields.h"
#include "engine/formats/translate.h"

#include <QKeyEvent>

namespace mw {
namespace {

/// Where a sign is typed, on the canvas. It shows only while it has the focus. A sign with no text is removed.
class SignField : public LineField {
public:
    SignField(Canvas& canvas, Document& document) : LineField(document, "signText"), m_canvas(canvas) {
        setParent(&canvas);
        setAccessibleName(mw::tr("Text of the sign"));
        setPlaceholderText(mw::tr("Type the sign, then press Enter"));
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

    /// For the sign that covers the cell, or else for a new one there.
    void openAt(Cell cell) {
        const Level& level = m_document.level();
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

protected:
    void keyPressEvent(QKeyEvent* event) override {
        LineField::keyPressEvent(event);
        // The canvas would take Enter for another click.
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override {
        LineField::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
            hide();
    }

private:
    void draftSign(const QString& typed) {
        Level level = m_document.level();
        if (typed.trimmed().isEmpty())
            std::erase_if(level.signs, [&](const Ornament& sign) { return sign.at == m_at; });
        else
            putOrnament(level.signs, {m_at, typed.trimmed().toStdString()});
        m_document.draft(std::move(level), mw::tr("Type Sign"));
    }

    Canvas& m_canvas;
    Cell m_at;
};

} // namespace

void installSignField(EditorContext& editor) {
    QObject::connect(&editor, &EditorContext::signClicked, new SignField(editor.canvas, editor.document),
                     &SignField::openAt);
}

} // namespace mw
