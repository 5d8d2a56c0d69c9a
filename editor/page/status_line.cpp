#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"

#include <QFrame>
#include <QLabel>
#include <QStatusBar>
#include <QToolButton>

namespace mw {
namespace {

/// Rounds the label's width up, so that most new texts do not make the window lay itself out again.
void setTextInPlace(QLabel& label, const QString& text) {
    constexpr int widthStep = 48;
    label.setText(text);
    const QSize needed = label.sizeHint();
    label.setFixedSize((needed.width() + widthStep - 1) / widthStep * widthStep, needed.height());
}

/// As many of the hint's parts as fit, and at least some of the first.
QString shortened(QString hint, const QFontMetrics& metrics, int room) {
    while (metrics.horizontalAdvance(hint) > room && hint.contains(u'·'))
        hint = hint.section(u'·', 0, -2).trimmed();
    return metrics.elidedText(hint, Qt::ElideRight, room);
}

} // namespace

/// Says what the mouse will do and where it is, and gives the regular bot's clear rate with the way to the tuner.
///
/// Object names: labels `mouseHint`, `pointerPlace` and `botRate`; action `goToTuner`.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(EditorContext& editor)
        : m_document(editor.document), m_toolbox(editor.toolbox), m_canvas(editor.canvas), m_analyst(editor.analyst) {
        setSizeGripEnabled(false);
        m_hint->setTextFormat(Qt::PlainText);
        m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        addWidget(m_hint, 1);
        addPermanentWidget(m_place);
        addPermanentWidget(m_summary);
        addRate(editor);
        connect(&m_document, &Document::changed, this, &StatusLine::refresh);
        connect(&m_document.choice(), &Choice::ghostChanged, this, &StatusLine::refresh);
        connect(&m_toolbox, &Toolbox::changed, this, &StatusLine::refresh);
        connect(&m_toolbox.selection(), &Selection::changed, this, &StatusLine::refresh);
        connect(&m_canvas, &Canvas::pointerChanged, this, &StatusLine::refresh);
        followKeyboard(this, [this] { refresh(); });
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QStatusBar::resizeEvent(event);
        refresh();
    }

private:
    void addRate(EditorContext& editor) {
        // Otherwise the status bar changes its height once the style is applied, and moves every panel.
        m_rateBox->setFixedHeight(m_rateBox->fontMetrics().height() + 4);
        m_rate->setTextFormat(Qt::PlainText);
        QAction* tune = makeAction(this, "goToTuner", tr("Tune…"), {}, tr("Say how hard this level should be."),
                                   [&editor] { emit editor.tunerWanted(); });
        tune->setIconText(tune->text());
        makeRow(m_rateBox, {m_rate, makeChip(tune)}, {0, 0, 4, 0}, 0);
        addPermanentWidget(m_rateBox);
        connect(&m_analyst, &Analyst::changed, this, &StatusLine::showRate);
        showRate();
    }

    void showRate() {
        const BotSurvey* survey = m_analyst.current();
        m_rate->setText(tr("Regular bot: %1").arg(rateFigure()));
        m_rate->setToolTip(rateExplanation());
        // Dim until the figure is final, and is of the level as it stands.
        m_rate->setEnabled(survey != nullptr && survey->isDone() && m_analyst.state() != Analyst::State::Outdated);
    }

    QString rateFigure() const {
        const BotSurvey* survey = m_analyst.current();
        if (m_analyst.state() == Analyst::State::Unplayable)
            return tr("cannot play");
        if (survey == nullptr || survey->regular().games == 0)
            return tr("…");
        if (m_analyst.isComparisonReady() && differsBeyondNoise(m_analyst.before()->regular(), survey->regular()))
            return changeText(m_analyst.before()->regular(), survey->regular());
        return rateText(survey->regular());
    }

    QString rateExplanation() const {
        const BotSurvey* survey = m_analyst.current();
        if (survey == nullptr || survey->regular().games == 0)
            return tr("The bots play whenever you pause, if the level has no errors.");
        const Tally& tally = survey->regular();
        return tr("It cleared %1 of %2 games of round %3. Its true rate is %4.\n"
                  "These are a bot's results, not people's. The Analysis tab has more.")
            .arg(tally.clears)
            .arg(tally.games)
            .arg(survey->round.value())
            .arg(intervalText(tally));
    }

    void refresh() {
        const Maze& maze = m_document.level().maze;
        const Pointer pointer = m_canvas.pointer().value_or(Pointer{.cell = {-1, -1}});
        const QString hint =
            tr("%1  ·  Space+drag: pan  ·  Ctrl+wheel: zoom").arg(m_toolbox.toolFor(pointer).hint(pointer));
        // The pointer's place takes some of the width, and comes and goes.
        const int room = width() - m_summary->sizeHint().width() - m_rateBox->sizeHint().width() -
                         fontMetrics().horizontalAdvance("x 00, y 00") - 60;
        m_hint->setText(shortened(hint, fontMetrics(), room));
        const QString place = m_canvas.pointer() ? tr("x %1, y %2").arg(pointer.cell.x).arg(pointer.cell.y) : QString();
        const QString piece = maze.contains(pointer.cell) ? pieceName(maze[pointer.cell]) : QString();
        setTextInPlace(*m_place, piece.isEmpty() ? place : piece + "  ·  " + place);
        setTextInPlace(*m_summary,
                       tr("%1 × %2  ·  Dots: %3").arg(maze.width()).arg(maze.height()).arg(edibleCount(maze)));
    }

    const Document& m_document;
    const Toolbox& m_toolbox;
    const Canvas& m_canvas;
    const Analyst& m_analyst;
    QLabel* m_hint = makeNamed<QLabel>("mouseHint");
    QLabel* m_place = makeNamed<QLabel>("pointerPlace");
    QLabel* m_summary = new QLabel;
    QWidget* m_rateBox = makeNamed<QWidget>("panelBody");
    QLabel* m_rate = makeNamed<QLabel>("botRate");
};

void installStatusLine(EditorContext& editor) {
    editor.window.setStatusBar(new StatusLine(editor));
}

/// Says under the maze what the last edit dropped or could not do exactly, until the next step. Its label is `notes`.
class NotesBar : public QFrame {
    Q_OBJECT

public:
    NotesBar(const Document& document, QWidget* parent) : QFrame(parent) {
        setObjectName("notesBar");
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* dismiss = makeIconButton("dismissNotes", "close", tr("Dismiss"), tr("Dismiss"));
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

#include "status_line.moc"
