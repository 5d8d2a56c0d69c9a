#include "editor/widgets/panels/problems_panel.h"

#include "editor/widgets/panels/problem_model.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>

#include <algorithm>

namespace mw {

ProblemsPanel::ProblemsPanel(const Document& document)
    : Panel("problemsPanel", tr("Problems"), {400, 160}), m_document(document), m_model(new ProblemModel(this)),
      m_list(new QListView), m_allClear(new QLabel(tr("Everything can be reached. Press F5 to play."))) {
    m_list->setObjectName("problemList");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setModel(m_model);
    m_list->setIconSize({16, 16});
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_allClear->setObjectName("allClear");
    m_allClear->setWordWrap(true);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_allClear, 0, Qt::AlignTop);
    column().addWidget(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { choose(m_list->currentIndex()); });
    connect(m_list, &QListView::clicked, this, &ProblemsPanel::choose);
    connect(m_list, &QListView::activated, this, &ProblemsPanel::choose);
    connect(&document, &Document::changed, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh() {
    const std::vector<Problem>& problems = m_document.problems();
    m_model->setProblems(problems);
    m_allClear->setVisible(problems.empty());
    const auto errors = std::ranges::count_if(problems, isError, &Problem::code);
    setWindowTitle(problems.empty()
                       ? tr("Problems")
                       : tr("Problems  ·  errors: %1, warnings: %2").arg(errors).arg(std::ssize(problems) - errors));
}

void ProblemsPanel::choose(const QModelIndex& index) {
    if (index.isValid())
        emit problemChosen(m_model->problemAt(index));
}

} // namespace mw
