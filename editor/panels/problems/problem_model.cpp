#include "editor/panels/problems/problem_model.h"

#include "editor/document/ghost_edits.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/user_text.h"

#include <algorithm>

namespace mw {

QString problemText(const Problem& problem) {
    if (const auto ghost = ghostWith(problem); ghost && problem.code == ProblemCode::BadAim && problem.key.size() == 3)
        return tr("Ghost %1, %2: %3")
            .arg(QString::number(*ghost + 1), QString::fromStdString(problem.key[2]), legible(toText(problem.message)));
    if (problem.tiles.empty())
        return legible(toText(problem.message));
    const Cell first = problem.tiles.front();
    return tr("%1 (x %2, y %3)")
        .arg(legible(toText(problem.message)), QString::number(first.x), QString::number(first.y));
}

ProblemModel::ProblemModel(QObject* parent)
    : QAbstractListModel(parent), m_errorIcon(namedIcon("error")), m_warningIcon(namedIcon("warning")) {}

void ProblemModel::setProblems(const std::vector<Problem>& problems) {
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

int ProblemModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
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

} // namespace mw
