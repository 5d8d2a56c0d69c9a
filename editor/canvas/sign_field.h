#pragma once

#include "editor/canvas/canvas.h"
#include "editor/panels/form_fields.h"

namespace mw {

/// Where a sign is typed, on the canvas. It shows only while it has the focus. A sign with no text is removed.
class SignField : public LineField {
    Q_OBJECT

public:
    SignField(Canvas& canvas, Document& document);

    /// For the sign that covers the cell, or else for a new one there.
    void openAt(Cell cell);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void draftSign(const QString& typed);

    Canvas& m_canvas;
    Document& m_owner;
    Cell m_at;
};

} // namespace mw
