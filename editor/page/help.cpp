#include "editor/page/features.h"

#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"

#include <QCoreApplication>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace mw {
namespace {

constexpr const char* hintsShownKey = "hints/shown";

QStringList editorHints() {
    return {tr("Pick a tile on the left and drag on the maze. The right button erases, and %1 undoes.")
                .arg(keyName(QKeySequence::Undo)),
            tr("F5 plays your maze at once, saved or not. Esc brings you back here."),
            tr("%1 mirrors what you paint, and %2 fills the empty corridors with dots.")
                .arg(keyName(Qt::Key_M), keyName(Qt::CTRL | Qt::Key_D)),
            tr("The colored lines are the ghosts' routes. In the Analysis tab, bots show how hard the maze is."),
            tr("F1 opens the manual. “Your first maze” there goes from solid wall to a shared level.")};
}

void showAbout(QWidget* parent) {
    const QString text = tr("Mazewright %1\nA maze-chase arcade game and its level studio.\n\n"
                            "Free software under the MIT license.\nIt uses Qt %2, SDL, yaml-cpp and zlib.");
    PlainMessage about(parent, QMessageBox::NoIcon, text.arg(QCoreApplication::applicationVersion(), qVersion()));
    about.setIconPixmap(namedIcon("mazewright").pixmap(64));
    about.exec();
}

} // namespace

/// A few hints for a newcomer, one at a time. It stands beside the canvas, never over it, and once dismissed stays so.
class HintBar : public QFrame {
    Q_OBJECT

public:
    /// What the hints suggest, in their order.
    enum class Hint : std::uint8_t { Paint, Playtest, Mirror, Analyze };

    HintBar(QWidget& canvas, QWidget* parent) : QFrame(parent) {
        setObjectName("hintBar");
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_next->setFocusPolicy(Qt::TabFocus);
        m_next->setAutoDefault(true);
        QToolButton* dismiss = makeIconButton("dismissHints", "close", tr("Dismiss the hints"),
                                              tr("Dismiss the hints. Help > Show Hints brings them back."));
        makeRow(this, {m_count, {m_text, 1}, m_next, dismiss}, {10, 4, 4, 4});

        m_show->setCheckable(true);
        m_show->setChecked(editorSettings().value(hintsShownKey, true).toBool());
        setVisible(m_show->isChecked());
        followKeyboard(this, [this] {
            m_hints = editorHints();
            turnTo(m_current);
        });
        connect(m_show, &QAction::toggled, this, [this, &canvas](bool isShown) {
            editorSettings().setValue(hintsShownKey, isShown);
            canvas.setFocus();
            m_done.clear();
            turnTo(0);
            setVisible(isShown);
        });
        connect(dismiss, &QToolButton::clicked, m_show, &QAction::toggle);
        connect(m_next, &QPushButton::clicked, this,
                [this] { m_current + 1 < m_hints.size() ? turnTo(m_current + 1) : m_show->toggle(); });
    }

    /// A hint that has been followed gives way to the next.
    void noteDone(Hint hint) {
        m_done.insert(hint);
        if (static_cast<int>(hint) != m_current)
            return;
        int next = m_current;
        while (m_done.contains(static_cast<Hint>(next)))
            ++next;
        turnTo(next);
    }

    /// Checked while the hints are shown.
    QAction* showAction() const { return m_show; }

private:
    void turnTo(int hint) {
        m_current = hint;
        m_count->setText(tr("%1/%2").arg(hint + 1).arg(m_hints.size()));
        m_text->setText(m_hints[hint]);
        m_next->setText(hint + 1 < m_hints.size() ? tr("Next") : tr("Done"));
    }

    QStringList m_hints;
    int m_current = 0;
    std::set<Hint> m_done;
    QAction* m_show = makeAction(this, "showHints", tr("Show &Hints"), {}, tr("Shows the hints for a first visit."));
    QLabel* m_count = makeNamed<QLabel>("hintCount");
    QLabel* m_text = makeParagraph("hintText");
    QPushButton* m_next = makeNamed<QPushButton>("nextHint");
};

void installHelp(EditorContext& editor) {
    auto* hints = new HintBar(editor.canvas, editor.window.centralWidget());
    editor.addUnderCanvas(hints);
    QObject::connect(&editor.document, &Document::changed, hints, [&editor, hints] {
        if (!editor.document.hasDraft() && editor.document.history().canUndo() && editor.canvas.hasFocus())
            hints->noteDone(HintBar::Hint::Paint);
    });
    QObject::connect(&editor, &EditorContext::playtestRequested, hints,
                     [hints] { hints->noteDone(HintBar::Hint::Playtest); });
    QObject::connect(&editor.toolbox, &Toolbox::changed, hints, [&editor, hints] {
        if (editor.toolbox.mirror().leftRight || editor.toolbox.mirror().topBottom)
            hints->noteDone(HintBar::Hint::Mirror);
    });
    QObject::connect(&editor, &EditorContext::analysisShown, hints,
                     [hints] { hints->noteDone(HintBar::Hint::Analyze); });

    QMenu& menu = editor.menus.help;
    addCommand(menu, "showManual", tr("&Manual"), {Qt::Key_F1}, tr("Opens the manual."),
               [&editor] { emit editor.manualRequested(); });
    menu.addAction(hints->showAction());
    menu.addSeparator();
    addCommand(menu, "about", tr("&About Mazewright"), {}, tr("Shows the version and the license."),
               [&editor] { showAbout(&editor.window); });
}

} // namespace mw

#include "help.moc"
