#pragma once

#include "editor/document/document.h"
#include "editor/widgets/panels/panel.h"

class QListWidget;

namespace mw {

/// Every ghost in release order, also those that have no place on the maze to be clicked at.
class GhostsPanel : public Panel {
    Q_OBJECT

public:
    explicit GhostsPanel(Document& document);

private:
    void offer(Personality personality);
    void removeCurrent();
    void refresh();

    Document& m_document;
    QListWidget* m_list;
    QAction* m_add;
    QAction* m_remove;
    std::vector<GhostSpec> m_listed;
};

} // namespace mw
