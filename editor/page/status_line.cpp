#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/boxes.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"

#include <QLabel>
#include <QMainWindow>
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

/// The regular bot's clear rate for the status bar, and the way to the tuner.
///
/// Object names: widget `botRate`, action `goToTuner`.
class ClearRateStatus : public QWidget {
    Q_OBJECT

public:
    explicit ClearRateStatus(EditorContext& editor) : m_analyst(editor.analyst) {
        setObjectName("panelBody");
        // Otherwise the status bar changes its height once the style is applied, and moves every panel.
        setFixedHeight(fontMetrics().height() + 4);
        m_rate->setObjectName("botRate");
        m_rate->setTextFormat(Qt::PlainText);
        QAction* tune = makeAction(this, "goToTuner", tr("Tune…"), {}, tr("Say how hard this level should be."));
        tune->setIconText(tune->text());

        makeRow(this, {m_rate, makeChip(tune)}, {0, 0, 4, 0}, 0);
        connect(tune, &QAction::triggered, &editor, &EditorContext::tunerWanted);
        connect(&m_analyst, &Analyst::changed, this, &ClearRateStatus::refresh);
        refresh();
    }

private:
    void refresh() {
        const BotSurvey* survey = m_analyst.current();
        m_rate->setText(tr("Regular bot: %1").arg(figure()));
        m_rate->setToolTip(explanation());
        // Dim until the figure is final, and is of the level as it stands.
        m_rate->setEnabled(survey != nullptr && survey->isDone() && m_analyst.state() != Analyst::State::Outdated);
    }

    QString figure() const {
        const BotSurvey* survey = m_analyst.current();
        if (m_analyst.state() == Analyst::State::Unplayable)
            return tr("cannot play");
        if (survey == nullptr || survey->regular().games == 0)
            return tr("…");
        if (m_analyst.isComparisonReady() && differsBeyondNoise(m_analyst.before()->regular(), survey->regular()))
            return changeText(m_analyst.before()->regular(), survey->regular());
        return rateText(survey->regular());
    }

    QString explanation() const {
        const BotSurvey* survey = m_analyst.current();
        if (survey == nullptr || survey->regular().games == 0)
            return tr("The bots play whenever you pause, if the level has no errors.");
        const Tally& tally = survey->regular();
        return tr("It cleared %1 of %2 games of round %3. Its true rate is %4.\n"
                  "These are a bot's results, not people's. The Analysis tab has more.")
            .arg(tally.clears)
            .arg(tally.games)
            .arg(survey->round)
            .arg(intervalText(tally));
    }

    const Analyst& m_analyst;
    QLabel* m_rate = new QLabel;
};

/// Says what the mouse will do, and where it is.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(EditorContext& editor)
        : m_document(editor.document), m_toolbox(editor.toolbox), m_canvas(editor.canvas),
          m_rate(new ClearRateStatus(editor)) {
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
    void refresh() {
        const Maze& maze = m_document.level().maze;
        const Pointer pointer = m_canvas.pointer().value_or(Pointer{.cell = {-1, -1}});
        const QString hint =
            tr("%1  ·  Space+drag: pan  ·  Ctrl+wheel: zoom").arg(m_toolbox.toolFor(pointer).hint(pointer));
        // The pointer's place takes some of the width, and comes and goes.
        const int room = width() - m_summary->sizeHint().width() - m_rate->sizeHint().width() -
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
    QLabel* m_hint = new QLabel;
    QLabel* m_place = new QLabel;
    QLabel* m_summary = new QLabel;
    QWidget* m_rate;
};

void installStatusLine(EditorContext& editor) {
    editor.window.setStatusBar(new StatusLine(editor));
}

} // namespace mw

#include "status_line.moc"
