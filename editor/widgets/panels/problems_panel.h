#pragma once

#include "editor/document/document.h"
#include "editor/widgets/panels/panel.h"

class QLabel;
class QListView;

namespace mw {

class ProblemModel;

class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Document& document);

signals:
    void problemChosen(const mw::Problem& problem);

private:
    void refresh();
    void choose(const QModelIndex& index);

    const Document& m_document;
    ProblemModel* m_model;
    QListView* m_list;
    QLabel* m_allClear;
};

} // namespace mw
