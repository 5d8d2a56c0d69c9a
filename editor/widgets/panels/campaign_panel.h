#pragma once

#include "editor/widgets/panels/panel.h"

class QLabel;

class QToolBar;

namespace mw {

class CampaignList;
class DocumentFile;
class LineField;

/// Makes a campaign of the open level, names it, and chooses, adds, moves and removes its levels.
///
/// Object names: widgets `campaignName`, `campaignList`, `campaignNote`; actions `makeCampaign`, `addLevel`,
/// `removeLevel`, `moveUp`, `moveDown`.
class CampaignPanel : public Panel {
    Q_OBJECT

public:
    explicit CampaignPanel(DocumentFile& file);

signals:
    void playRequested();

private:
    QToolBar* makeListButtons();
    QAction* makeListAction(const QString& name, const QString& text, const QKeySequence& key, const QString& help);
    void makeCampaign();
    void draftName(const QString& text);
    void choose(int row);
    void moveChosenTo(int row);
    void refresh();
    void refreshNote();

    DocumentFile& m_file;
    Document& m_document;
    LineField* m_name;
    CampaignList* m_list;
    QLabel* m_note;
    /// Shown for a single level, in place of `m_controls`.
    QToolBar* m_invitation = nullptr;
    QWidget* m_controls;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
};

} // namespace mw
