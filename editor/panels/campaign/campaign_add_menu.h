#pragma once

#include "editor/document/document_file.h"

#include <QMenu>

namespace mw {

/// Every source of levels for the open campaign. Each choice is one undo step.
class CampaignAddMenu : public QMenu {
    Q_OBJECT

public:
    CampaignAddMenu(DocumentFile& file, QWidget* parent);

    /// Levels or campaigns. If one cannot be read, it says why and adds none.
    void addFiles(const QStringList& paths);

private:
    void addBlank();
    void chooseFiles();
    void listBuiltIns(QMenu& menu);
    void addBuiltIn(const QString& campaignPath, std::size_t index);
    void addLevels(const std::vector<LevelText>& levels);

    DocumentFile& m_file;
};

} // namespace mw
