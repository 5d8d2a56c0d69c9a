#include "editor/panels/problems/problems_panel.h"

#include "editor/canvas/overlays/preview_overlay.h"
#include "editor/document/ghost_edits.h"
#include "editor/page/editor_context.h"
#include "editor/panels/problems/fix_bar.h"
#include "editor/panels/problems/problem_model.h"
#include "editor/ui/controls.h"
#include "engine/formats/looks.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/text_edit/level_text.h"
#include "engine/text_edit/list_edits.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QMainWindow>
#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>

namespace mw {

ProblemsPanel::ProblemsPanel(EditorContext& editor)
    : Panel("problemsPanel", tr("Problems"), {400, 160}), m_editor(editor), m_document(editor.document),
      m_preview(editor.canvas.addOverlay<PreviewOverlay>(OverlayDepth::Preview, editor.canvas)),
      m_model(new ProblemModel(this)), m_list(new QListView), m_parseError(new QLabel), m_fixes(new FixBar) {
    m_list->setObjectName("problemList");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setModel(m_model);
    m_list->setIconSize({16, 16});
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_parseError->setObjectName("parseError");
    m_parseError->setTextFormat(Qt::PlainText);
    m_parseError->setWordWrap(true);
    m_parseError->setAlignment(Qt::AlignTop);
    m_parseError->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    column().addWidget(m_parseError);
    column().addWidget(m_list);
    column().addWidget(m_fixes);

    m_fixDelay.setSingleShot(true);
    m_fixDelay.setInterval(150);
    editor.menus.maze.addSeparator();
    addCommand(editor.menus.maze, "goToFixes", tr("&Go to Fixes"), {tr("F8")}, tr("Shows how to mend the problem."),
               [this] { focusFixes(); });
    connect(&editor.tabs, &PanelTabs::placed, this, &ProblemsPanel::unfoldIfSqueezed);
    connect(&m_fixDelay, &QTimer::timeout, this, &ProblemsPanel::offerFixes);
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
    // Its entry in the menu would otherwise repeat the whole title.
    connect(toggleViewAction(), &QAction::changed, this, [this] { toggleViewAction()->setText(tr("Problems")); });
    refresh();
    fold();
}

void ProblemsPanel::fold() {
    const auto* page = qobject_cast<QMainWindow*>(parentWidget());
    // As a tab, it would fold the other tabs with it.
    const bool isTab = page != nullptr && !page->tabifiedDockWidgets(this).isEmpty();
    const bool shouldFold = m_document.problems().empty() && !m_document.parseError() && !isTab;
    const bool isFolded = widget()->maximumHeight() == 0;
    // Problems come and go from stroke to stroke, and the panels should not jump with each.
    if (shouldFold == isFolded || m_document.hasDraft())
        return;
    if (shouldFold && isVisible())
        m_openHeight = height();
    if (shouldFold && page != nullptr && isAncestorOf(QApplication::focusWidget()))
        parentWidget()->setFocus();
    column().setSizeConstraint(shouldFold ? QLayout::SetNoConstraint : QLayout::SetDefaultConstraint);
    widget()->setMinimumHeight(0);
    widget()->setMaximumHeight(shouldFold ? 0 : QWIDGETSIZE_MAX);
    widget()->setEnabled(!shouldFold);
    if (!shouldFold)
        growTo(m_openHeight);
}

void ProblemsPanel::unfoldIfSqueezed() {
    if (widget()->isEnabled() && widget()->height() <= widget()->minimumSizeHint().height())
        growTo(0);
}

void ProblemsPanel::growTo(int height) {
    // A panel that is being dragged is no part of the page's layout.
    if (auto* page = qobject_cast<QMainWindow*>(parentWidget()); page != nullptr && !isFloating()) {
        layout()->activate();
        page->resizeDocks({this}, {height > 0 ? height : page->centralWidget()->height() / 4}, Qt::Vertical);
    }
}

void ProblemsPanel::refresh() {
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

void ProblemsPanel::refreshTitle() {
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

void ProblemsPanel::choose(const QModelIndex& index) {
    if (!index.isValid() || m_isPickingFirst)
        return;
    emit m_editor.problemChosen(m_model->problemAt(index));
    offerFixes();
}

void ProblemsPanel::focusFixes() {
    m_document.commitDraft();
    bringForward();
    offerFixes();
    if (!m_fixes->focusFirst())
        m_list->setFocus();
}

void ProblemsPanel::offerFixes() {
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

void ProblemsPanel::preview(const Fix* fix) {
    if (fix == nullptr) {
        m_preview.clear();
        return;
    }
    m_preview.showResult(m_document.level(), fix->result);
    m_preview.reveal();
}

void ProblemsPanel::apply(const Fix& fix) {
    const Problem& problem = m_model->problemAt(m_list->currentIndex());
    if (const std::optional<int> format = formatThatKnows(m_document.parsed(), problem)) {
        m_document.rewrite([format](const LevelText& text) { return withNewerKeysCounting(text, *format); },
                           toText(fix.label));
    } else if (problem.code == ProblemCode::TextCut) {
        m_document.rewrite([problem](const LevelText& text) { return withCutTextQuoted(text, problem); },
                           toText(fix.label));
    } else if (const std::optional<GhostIndex> ghost = ghostWith(problem);
               ghost && problem.key.size() == 2 && ghostSpecs(fix.result).size() < m_document.placedGhosts().size()) {
        // A ghost that is removed takes its comments and unknown keys with it.
        m_document.rewrite([ghost](const LevelText& text) { return withGhostRemoved(text, *ghost); },
                           toText(fix.label));
    } else {
        m_document.edit(fix.result, toText(fix.label));
    }
}

} // namespace mw
