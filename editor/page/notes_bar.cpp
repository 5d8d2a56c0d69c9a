#include "editor/page/notes_bar.h"

#include "editor/document/document.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"

#include <QLabel>
#include <QToolButton>

namespace mw {

NotesBar::NotesBar(const Document& document, QWidget* parent) : QFrame(parent), m_text(makeParagraph("notes")) {
    setObjectName("notesBar");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(namedIcon("close"));
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setFocusPolicy(Qt::NoFocus);
    makeRow(this, {{m_text, 1}, dismiss}, {10, 4, 4, 4});
    hide();

    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&document.choice(), &Choice::levelChanged, this, &QWidget::hide);
    connect(&document, &Document::draftNoted, this,
            [this](const std::vector<Message>& notes) { m_draftNotes = notes; });
    connect(&document, &Document::draftEnded, this, [this] { m_draftNotes.clear(); });
    connect(&document.history(), &QUndoStack::indexChanged, this, &NotesBar::showNotes);
}

void NotesBar::showNotes() {
    constexpr qsizetype mostShown = 8;
    QStringList sentences;
    for (const Message& note : m_draftNotes)
        sentences << toText(note);
    m_text->setToolTip(sentences.join('\n'));
    if (sentences.size() > mostShown)
        sentences = sentences.first(mostShown) << tr("Point here for %1 more.").arg(sentences.size() - mostShown);
    m_text->setText(sentences.join(' '));
    setVisible(!sentences.isEmpty());
}

} // namespace mw
