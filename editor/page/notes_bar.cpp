#include "editor/page/features.h"

#include "editor/panels/form_fields.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"

#include <QFrame>
#include <QLabel>
#include <QMainWindow>
#include <QToolButton>

namespace mw {

/// Says under the maze what the last edit dropped or could not do exactly, until the next step. Its label is `notes`.
class NotesBar : public QFrame {
    Q_OBJECT

public:
    NotesBar(const Document& document, QWidget* parent) : QFrame(parent) {
        setObjectName("notesBar");
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* dismiss = makeDismissButton("dismissNotes", tr("Dismiss"), tr("Dismiss"));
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

private:
    void showNotes() {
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

    QLabel* m_text = makeParagraph("notes");
    /// They wait for the draft to become a step, since the maze must not shift under a stroke.
    std::vector<Message> m_draftNotes;
};

void installNotesBar(EditorContext& editor) {
    editor.addUnderCanvas(new NotesBar(editor.document, editor.window.centralWidget()));
}

} // namespace mw

#include "notes_bar.moc"
