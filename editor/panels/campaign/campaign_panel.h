#pragma once

#include "editor/panels/panel.h"
#include "engine/level/level.h"

class QLabel;
class QToolBar;

namespace mw {

class EditorContext;
class Analyst;
class CampaignList;
class DocumentFile;
class LineField;
class ProseField;

/// Makes a campaign of the open level, describes it, and chooses, adds, copies, moves and removes its levels.
///
/// Object names: widgets `campaignName`, `campaignAuthor`, `campaignNotes`, `campaignList`, `campaignNote`,
/// `campaignWhole`; actions `makeCampaign`, `addLevel`, `duplicateLevel`, `removeLevel`, `moveUp`, `moveDown`.
class CampaignPanel : public Panel {
    Q_OBJECT

public:
    explicit CampaignPanel(EditorContext& editor);

private:
    void showRates(const Analyst& analyst);
    QToolBar* makeListButtons();
    void makeCampaign();
    QWidget* makeHead();
    void draftHead(std::string Campaign::* part, const QString& text, const QString& label);
    void duplicateChosen();
    void choose(int row);
    void moveChosenTo(int row);
    void refresh();
    void refreshNote();

    EditorContext& m_editor;
    DocumentFile& m_file;
    Document& m_document;
    LineField* m_name;
    LineField* m_author;
    ProseField* m_notes;
    CampaignList* m_list;
    QLabel* m_note;
    QLabel* m_whole;
    /// Shown for a single level, in place of `m_controls`.
    QToolBar* m_makeRow = nullptr;
    QWidget* m_controls;
    QAction* m_duplicate = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
};

} // namespace mw
