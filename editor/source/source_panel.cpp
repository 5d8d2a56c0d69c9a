#include "editor/page/features.h"

#include "editor/panels/panel.h"
#include "editor/source/source_edit.h"
#include "editor/ui/controls.h"
#include "editor/ui/slow_work.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QLabel>

namespace mw {

/// The document's text, to read and to type in. It does no work while it is out of sight or a stroke is under way.
class SourcePanel : public Panel {
    Q_OBJECT

public:
    explicit SourcePanel(Document& document) : Panel("sourcePanel", tr("YAML"), {360, 300}), m_document(document) {
        m_note->setMinimumWidth(1);
        m_note->hide();
        column().addWidget(m_edit, 1);
        column().addWidget(m_note);
        setFocusProxy(m_edit);

        connect(this, &QDockWidget::visibilityChanged, this, [this](bool isInSight) {
            if (isInSight)
                catchUp();
        });
        connect(&document, &Document::changed, this, &SourcePanel::documentChanged);
        connect(&document, &Document::replaced, this, [this] {
            if (const auto& error = m_document.parseError()) {
                bringForward();
                catchUp();
                m_edit->goTo(error->place);
            }
        });
        connect(m_edit, &SourceEdit::edited, this, &SourcePanel::takeTyping);
        connect(m_edit, &SourceEdit::focused, this, &SourcePanel::catchUp);
        connect(m_edit, &SourceEdit::cursorPositionChanged, this, &SourcePanel::showNote);
    }

private:
    void documentChanged() {
        // The next key must never land on stale text.
        if (m_edit->hasFocus())
            catchUp();
        else if (isShowing())
            m_pause.start();
    }

    void catchUp() {
        m_shown = m_document.text();
        m_edit->setSource(shownText(m_shown));
        markProblems();
    }

    void takeTyping() {
        // Highlighting is reported as a change too.
        if (const QString source = m_edit->source(); source != shownText(m_shown)) {
            m_shown = withShownText(m_shown, source);
            m_document.type(QByteArray(m_shown));
        }
    }

    void markProblems() {
        LineMarks marks;
        const auto mark = [&](TextPlace place, bool isSevere, const auto& describe) {
            const int line = std::clamp(place.line, 1, m_edit->blockCount());
            if (!marks.contains(line) || (isSevere && !marks[line].isError))
                marks[line] = {isSevere, describe()};
        };
        // While the text does not parse, the level's problems are about lines that may have moved.
        if (const auto& error = m_document.parseError())
            mark(error->place, true, [&] { return error->cause; });
        else
            for (const Problem& problem : m_document.problems())
                mark(m_document.placeOf(problem), isError(problem.code),
                     [&] { return legible(toText(problem.message)); });
        m_edit->setMarks(std::move(marks));
        showNote();
    }

    void showNote() {
        const LineMarks& marks = m_edit->marks();
        const auto mark = m_document.parseError() ? marks.begin() : marks.find(m_edit->textCursor().blockNumber() + 1);
        m_note->setVisible(mark != marks.end());
        if (mark == marks.end())
            return;
        const QString note = tr("Line %1: %2").arg(mark->first).arg(mark->second.message);
        m_note->setText(
            m_document.parseError() ? note + '\n' + tr("The canvas shows the last level that could be read.") : note);
    }

    Document& m_document;
    SourceEdit* m_edit = new SourceEdit;
    QLabel* m_note = makeParagraph("sourceNote");
    Delay m_pause{this, 120, [this] {
                      if (isShowing() && !m_document.hasDraft())
                          catchUp();
                  }};
    /// The bytes that the text box stands for.
    QByteArray m_shown;
};

void installSourcePanel(EditorContext& editor) {
    editor.tabs.add(new SourcePanel(editor.document));
}

} // namespace mw

#include "source_panel.moc"
