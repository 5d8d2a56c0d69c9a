#pragma once

#include "editor/document/document_file.h"

#include <QMenu>

namespace mw {

class FileController;

/// Every source of levels for the open campaign. Each choice is one undo step.
class CampaignAddMenu : public QMenu {
    Q_OBJECT

public:
    CampaignAddMenu(DocumentFile& file, FileController& files, QWidget* parent);

    /// Levels or campaigns, or one maze to import. If one cannot be read, it says why and adds none.
    void addFiles(const QStringList& paths);

private:
    void addBlank();
    void chooseFiles();
    void listBuiltIns(QMenu& menu);
    void addLevels(const std::vector<LevelText>& levels);

    DocumentFile& m_file;
    FileController& m_files;
};

} // namespace mw
