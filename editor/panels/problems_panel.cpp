#include "editor/page/features.h"

#include "editor/document/ghost_edits.h"
#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/ui/slow_work.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"
#include "engine/text_edit/level_text.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QEvent>
#include <QIcon>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScopedValueRollback>

#include <algorithm>

namespace mw {

/// Problems as rows. A row's text is made only when it is shown, as a large maze can have thousands.
class ProblemModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ProblemModel(QObject* parent)
        : QAbstractListModel(parent), m_errorIcon(namedIcon("error")), m_warningIcon(namedIcon("warning")) {}

    void setProblems(const std::vector<Problem>& problems) {
        // Most strokes leave the rows as they were, and a reset would lay out and paint them all again.
        const auto looksTheSame = [](const Problem& one, const Problem& other) {
            return one.code == other.code && one.key == other.key && problemText(one) == problemText(other);
        };
        if (std::ranges::equal(problems, m_problems, looksTheSame)) {
            m_problems = problems;
            return;
        }
        beginResetModel();
        m_problems = problems;
        endResetModel();
    }

    const Problem& problemAt(const QModelIndex& index) const { return m_problems[index.row()]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        // Qt asks for the current row even when there is none.
        if (!index.isValid())
            return {};
        const Problem& problem = problemAt(index);
        switch (role) {
        case Qt::DisplayRole:
            return problemText(problem);
        case Qt::AccessibleTextRole:
            return (isError(problem.code) ? tr("Error: %1") : tr("Warning: %1")).arg(problemText(problem));
        case Qt::DecorationRole:
            return isError(problem.code) ? m_errorIcon : m_warningIcon;
        default:
            return {};
        }
    }

private:
    std::vector<Problem> m_problems;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
};

/// A button for each fix of one problem. They are named `fix0`, `fix1` and `fix2`.
class FixBar : public QWidget {
    Q_OBJECT

public:
    FixBar() {
        constexpr int mostFixes = 3;
        setObjectName("fixBar");
        // The buttons come and go with every stroke, and must not push the dock about.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* rows = new QVBoxLayout(this);
        rows->setContentsMargins({});
        rows->setSpacing(0);
        for (int place = 0; place < mostFixes; ++place) {
            auto* button = makeNamed<QPushButton>(QString("fix%1").arg(place));
            button->setAutoDefault(true);
            button->setFocusPolicy(Qt::TabFocus);
            button->installEventFilter(this);
            // A copy, since making the fix withdraws the offer.
            connect(button, &QPushButton::clicked, this, [this, place] { emit chosen(Fix(m_fixes.at(place))); });
            m_buttons.push_back(button);
            m_rows.push_back(new QHBoxLayout);
            m_rows.back()->setSpacing(buttonGap);
            m_rows.back()->setAlignment(Qt::AlignLeft);
            rows->addLayout(m_rows.back());
            m_rows.front()->addWidget(button);
        }
        offer({});
    }

    void offer(std::vector<Fix> fixes) {
        m_fixes = std::move(fixes);
        for (int place = 0; place < m_buttons.size(); ++place) {
            const bool isOffered = place < std::ssize(m_fixes);
            if (isOffered)
                m_buttons[place]->setText(toText(m_fixes[place].label));
            m_buttons[place]->setVisible(isOffered);
        }
        wrapButtons();
        setVisible(!m_fixes.empty());
        emit previewRequested(nullptr);
    }

    /// False if there is none.
    bool focusFirst() {
        if (!m_fixes.empty())
            m_buttons.front()->setFocus(Qt::TabFocusReason);
        return !m_fixes.empty();
    }

signals:
    /// The fix under the mouse, or else the one with the focus. Null if there is neither.
    void previewRequested(const mw::Fix* fix);
    void chosen(const mw::Fix& fix);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        const bool arrives = type == QEvent::Enter || type == QEvent::FocusIn;
        if (arrives || type == QEvent::Leave || type == QEvent::FocusOut) {
            const qsizetype place = m_buttons.indexOf(qobject_cast<QPushButton*>(arrives ? watched : focusWidget()));
            const bool isPreviewed =
                place >= 0 && place < std::ssize(m_fixes) && (arrives || m_buttons[place]->hasFocus());
            emit previewRequested(isPreviewed ? &m_fixes[place] : nullptr);
        }
        return false;
    }

    void resizeEvent(QResizeEvent* /*event*/) override { wrapButtons(); }

private:
    /// Onto as many rows as their whole labels need.
    void wrapButtons() {
        int row = 0;
        int used = 0;
        for (QPushButton* button : m_buttons.first(std::min<qsizetype>(m_buttons.size(), std::ssize(m_fixes)))) {
            const int needed = button->sizeHint().width();
            if (used > 0 && used + needed > width()) {
                ++row;
                used = 0;
            }
            used += needed + buttonGap;
            for (QHBoxLayout* other : std::as_const(m_rows))
                other->removeWidget(button);
            m_rows[row]->addWidget(button);
        }
    }

    static constexpr int buttonGap = 6;

    std::vector<Fix> m_fixes;
    QList<QHBoxLayout*> m_rows;
    QList<QPushButton*> m_buttons;
};

/// Lists the problems, and offers the fixes for the one that is picked. With none, it is only its title.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    /// Fixes are previewed on the canvas.
    explicit ProblemsPanel(EditorContext& editor)
        : Panel("problemsPanel", tr("Problems"), {400, 160}), m_editor(editor), m_document(editor.document),
          m_preview(editor.canvas.addOverlay<PreviewOverlay>(OverlayDepth::Preview, editor.canvas)) {
        m_list->setAccessibleName(tr("Problems"));
        m_list->setModel(m_model);
        m_list->setIconSize({16, 16});
        m_list->setWordWrap(true);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
        m_parseError->setAlignment(Qt::AlignTop);
        m_parseError->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        column().addWidget(m_parseError);
        column().addWidget(m_list);
        column().addWidget(m_fixes);

        editor.menus.maze.addSeparator();
        addCommand(editor.menus.maze, "goToFixes", tr("&Go to Fixes"), {tr("F8")}, tr("Shows how to mend the problem."),
                   [this] { focusFixes(); });
        connect(&editor.tabs, &PanelTabs::placed, this, &ProblemsPanel::unfoldIfSqueezed);
        connect(m_fixes, &FixBar::previewRequested, this, &ProblemsPanel::preview);
        connect(m_fixes, &FixBar::chosen, this, &ProblemsPanel::apply);
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { choose(m_list->currentIndex()); });
        connect(m_list, &QListView::clicked, this, &ProblemsPanel::choose);
        connect(m_list, &QListView::activated, this, &ProblemsPanel::choose);
        connect(&m_document, &Document::changed, this, &ProblemsPanel::refresh);
        connect(&editor.proofs, &ProofKeeper::changed, this, [this] {
            m_staleProofs = m_editor.proofs.levelsWhere(SavedStatus::Kind::Stale);
            refreshTitle();
        });
        connect(this, &QDockWidget::dockLocationChanged, this, &ProblemsPanel::fold, Qt::QueuedConnection);
        // The View menu's entry would otherwise repeat the whole title.
        connect(toggleViewAction(), &QAction::changed, this, [this] { toggleViewAction()->setText(tr("Problems")); });
        refresh();
        fold();
    }

private:
    /// Unfolds a list that a saved layout left no room.
    void unfoldIfSqueezed() {
        if (widget()->isEnabled() && widget()->height() <= widget()->minimumSizeHint().height())
            growTo(0);
    }

    void refresh() {
        const std::vector<Problem>& problems = m_document.problems();
        if (m_fixes->isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
            m_list->setFocus();
        m_fixes->offer({});
        m_fixDelay.start();
        // Batches paint the list twice, which pays only for a long one.
        m_list->setLayoutMode(std::ssize(problems) > m_list->batchSize() ? QListView::Batched : QListView::SinglePass);
        m_model->setProblems(problems);
        // The list is about the last text that parsed, and none of its fixes could be made.
        const std::optional<FileError>& parseError = m_document.parseError();
        m_list->setVisible(!parseError);
        m_parseError->setVisible(parseError.has_value());
        if (parseError) {
            fold();
            m_parseError->setText(tr("The YAML text has an error. Correct it or undo the typing.") + '\n' +
                                  parseError->text());
        }
        refreshTitle();
    }

    void refreshTitle() {
        const std::vector<Problem>& problems = m_document.problems();
        const auto errors = std::ranges::count_if(problems, isError, &Problem::code);
        QStringList news;
        if (!problems.empty())
            news << tr("errors: %1, warnings: %2").arg(errors).arg(std::ssize(problems) - errors);
        if (!m_staleProofs.empty())
            news << (m_document.isCampaign() ? tr("stale proof in %1 (F7)").arg(levelsText(m_staleProofs))
                                             : tr("stale proof (F7)"));
        if (news.isEmpty())
            news << tr("none. Press F5 to play");
        setWindowTitle(tr("Problems  ·  %1").arg(m_document.parseError() ? tr("YAML error") : news.join(", ")));
    }

    void fold() {
        // Folding a tab would fold all the tabs of its group.
        const bool isTab = !m_editor.window.tabifiedDockWidgets(this).isEmpty();
        const bool shouldFold = m_document.problems().empty() && !m_document.parseError() && !isTab;
        const bool isFolded = widget()->maximumHeight() == 0;
        // Problems come and go from stroke to stroke, and the panels should not jump with each.
        if (shouldFold == isFolded || m_document.hasDraft())
            return;
        if (shouldFold && isVisible())
            m_openHeight = height();
        if (shouldFold && isAncestorOf(QApplication::focusWidget()))
            m_editor.window.setFocus();
        column().setSizeConstraint(shouldFold ? QLayout::SetNoConstraint : QLayout::SetDefaultConstraint);
        widget()->setMinimumHeight(0);
        widget()->setMaximumHeight(shouldFold ? 0 : QWIDGETSIZE_MAX);
        widget()->setEnabled(!shouldFold);
        if (!shouldFold)
            growTo(m_openHeight);
    }

    void growTo(int height) {
        // A panel that is being dragged is no part of the page's layout.
        if (auto* page = qobject_cast<QMainWindow*>(parentWidget()); page != nullptr && !isFloating()) {
            layout()->activate();
            page->resizeDocks({this}, {height > 0 ? height : page->centralWidget()->height() / 4}, Qt::Vertical);
        }
    }

    void choose(const QModelIndex& index) {
        if (!index.isValid() || m_isPickingFirst)
            return;
        emit m_editor.problemChosen(m_model->problemAt(index));
        offerFixes();
    }

    void focusFixes() {
        m_document.commitDraft();
        bringForward();
        offerFixes();
        if (!m_fixes->focusFirst())
            m_list->setFocus();
    }

    void offerFixes() {
        m_fixDelay.stop();
        fold();
        if (m_document.problems().empty() || m_document.parseError() || m_document.hasDraft())
            return;
        if (!m_list->selectionModel()->hasSelection() || !m_list->currentIndex().isValid()) {
            // Selects the first problem without scrolling the canvas to it.
            const QScopedValueRollback picking(m_isPickingFirst, true);
            m_list->setCurrentIndex(m_model->index(0));
        }
        const Problem& problem = m_model->problemAt(m_list->currentIndex());
        if (const std::optional<int> format = formatThatKnows(m_document.parsed(), problem))
            m_fixes->offer({{{translatable("Set the format to %1"), {std::to_string(*format)}}, m_document.level()}});
        else if (problem.code == ProblemCode::TextCut)
            m_fixes->offer({{{translatable("Put the text in quotes")}, m_document.level()}});
        else if (problem.code == ProblemCode::UnknownLook)
            m_fixes->offer(fixUnknownLook(m_document.level(), problem));
        else
            m_fixes->offer(fixesFor(m_document.level(), problem));
    }

    void preview(const Fix* fix) {
        if (fix == nullptr) {
            m_preview.clear();
            return;
        }
        m_preview.showResult(m_document.level(), fix->result);
        m_preview.reveal();
    }

    void apply(const Fix& fix) {
        if (const Document::Rewrite rewrite = rewriteFor(m_model->problemAt(m_list->currentIndex()), fix))
            m_document.rewrite(rewrite, toText(fix.label));
        else
            m_document.edit(fix.result, toText(fix.label));
    }

    /// Empty unless the fix is to the file's text, which its resulting level cannot express.
    Document::Rewrite rewriteFor(const Problem& problem, const Fix& fix) const {
        if (const std::optional<int> format = formatThatKnows(m_document.parsed(), problem))
            return [format](const LevelText& text) { return withNewerKeysCounting(text, *format); };
        if (problem.code == ProblemCode::TextCut)
            return [problem](const LevelText& text) { return withCutTextQuoted(text, problem); };
        // A ghost that is removed takes its comments and unknown keys with it.
        const std::optional<GhostIndex> ghost = ghostWith(problem);
        if (ghost && problem.key.size() == 2 && ghostSpecs(fix.result).size() < m_document.placedGhosts().size())
            return [ghost](const LevelText& text) { return withGhostRemoved(text, *ghost); };
        return {};
    }

    EditorContext& m_editor;
    Document& m_document;
    PreviewOverlay& m_preview;
    ProblemModel* m_model = new ProblemModel(this);
    QListView* m_list = makeNamed<QListView>("problemList");
    QLabel* m_parseError = makeParagraph("parseError");
    FixBar* m_fixes = new FixBar;
    /// Fixes cost a search, so they wait until the level has stopped changing.
    Delay m_fixDelay{this, 150, [this] { offerFixes(); }};
    /// Kept, so that a stroke costs nothing for the other levels.
    std::vector<Slot> m_staleProofs;
    bool m_isPickingFirst = false;
    /// Before it was last folded.
    int m_openHeight = 0;
};

void installProblemsPanel(EditorContext& editor) {
    editor.tabs.addBelow(new ProblemsPanel(editor));
}

} // namespace mw

#include "problems_panel.moc"
