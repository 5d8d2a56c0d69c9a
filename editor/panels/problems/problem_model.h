#pragma once

#include "engine/level/validate.h"

#include <QAbstractListModel>
#include <QIcon>

namespace mw {

/// The message, and where on the maze it begins.
QString problemText(const Problem& problem);

/// Problems as rows. A row's text is made only when it is shown, as a large maze can have thousands.
class ProblemModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ProblemModel(QObject* parent);

    void setProblems(const std::vector<Problem>& problems);
    const Problem& problemAt(const QModelIndex& index) const { return m_problems[index.row()]; }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Problem> m_problems;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
};

} // namespace mw
