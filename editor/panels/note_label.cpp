#include "editor/panels/note_label.h"

#include "editor/ui/look.h"

namespace mw {

NoteLabel::NoteLabel(const QString& name) {
    setObjectName(name);
    setProperty("role", "note");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().lineSpacing() * 3 + 4);
}

void NoteLabel::showNote(const QString& note, bool isRefusal) {
    setText(note);
    const QString style = isRefusal ? "color: " + look::error.name() : QString();
    if (style != styleSheet())
        setStyleSheet(style);
}

} // namespace mw
