#pragma once

#include "editor/document/document.h"
#include "editor/panels/panel.h"

class QListWidget;

namespace mw {

class EditorContext;
class GhostForm;

/// Every ghost in release order, also those that have no place on the maze to be clicked at.
class GhostsPanel : public Panel {
    Q_OBJECT

public:
    explicit GhostsPanel(EditorContext& editor);

private:
    void addButtons();
    void offer(Personality personality);
    void removeCurrent();
    void moveCurrent(int places);
    void refresh();
    void showCurrent();

    Document& m_document;
    QListWidget* m_list;
    GhostForm* m_form;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    std::vector<GhostSpec> m_listed;
};

} // namespace mw
