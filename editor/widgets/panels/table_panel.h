#pragma once

#include "editor/document/document.h"
#include "editor/widgets/panels/panel.h"

class QLabel;

namespace mw {

class TableModel;
class TableView;

/// Speeds, times and limits, round by round.
class TablePanel : public Panel {
    Q_OBJECT

public:
    explicit TablePanel(Document& document);

    /// Goes to the cell that a problem's key names, if it names one.
    void reveal(const KeyPath& key);

private:
    void addButtons();
    void askForRound();
    void removeCurrentRound();
    void resetSelection();
    void refresh();
    void showNote(const QString& note, bool isRefusal);

    Document& m_document;
    TableModel* m_model;
    TableView* m_view;
    QLabel* m_note;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_reset = nullptr;
};

} // namespace mw
