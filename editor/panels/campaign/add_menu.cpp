#include "editor/panels/campaign/campaign_list.h"

#include "editor/document/document.h"
#include "editor/files/new_level_dialog.h"
#include "editor/ui/controls.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/look.h"
#include "engine/formats/identify.h"
#include "engine/formats/translate.h"
#include "engine/level/level.h"
#include "engine/text_edit/campaign_edits.h"

#include <QFileDialog>

#include <utility>

namespace mw {

CampaignAddMenu::CampaignAddMenu(DocumentFile& file, FileController& files, QWidget* parent)
    : QMenu(parent), m_file(file), m_files(files) {
    addAction(tr("&New Level…"), this, &CampaignAddMenu::addBlank)->setObjectName("addBlankLevel");
    addAction(tr("From &Files…"), this, &CampaignAddMenu::chooseFiles);
    QMenu* builtIns = addMenu(tr("&Built-in Maze"));
    builtIns->setObjectName("addBuiltInLevel");
    connect(
        builtIns, &QMenu::aboutToShow, this, [this, builtIns] { listBuiltIns(*builtIns); }, Qt::SingleShotConnection);
}

void CampaignAddMenu::addBlank() {
    NewLevelDialog dialog(parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return;
    // A new level starts at the round of its place in the campaign.
    m_file.document().rewrite(
        [&](const LevelText& campaign) { return withLevelsAdded(campaign, {newLevelText(dialog.wanted())}); },
        tr("Add Level"));
}

void CampaignAddMenu::chooseFiles() {
    addFiles(QFileDialog::getOpenFileNames(parentWidget(), tr("Add Levels"), QFileInfo(m_file.path()).path(),
                                           openableFilesFilter()));
}

void CampaignAddMenu::listBuiltIns(QMenu& menu) {
    for (const char* path : builtInCampaignPaths) {
        const auto campaign = loadFile(path);
        QMenu& levels = *menu.addMenu(menuText(QString::fromStdString(campaign->name)));
        for (std::size_t index = 0; index < campaign->levels.size(); ++index)
            levels.addAction(menuText(QString::fromStdString(campaign->levels[index].level.name)), this,
                             [this, path, index] { addLevels({*textAlone(*loadFile(path), roundOf(Slot(index)))}); });
    }
}

void CampaignAddMenu::addFiles(const QStringList& paths) {
    if (paths.size() == 1 && identifyFile(paths.first()).isForImporter()) {
        m_files.bring(paths.first());
        return;
    }
    std::vector<LevelText> levels;
    for (const QString& path : paths) {
        const auto file = loadFile(path);
        auto text = file ? selfContained(*file) : file.error();
        if (!text) {
            showFailure(parentWidget(), tr("No level was added."), text.error());
            return;
        }
        levels.push_back(std::move(*text));
    }
    if (!levels.empty())
        addLevels(levels);
}

void CampaignAddMenu::addLevels(const std::vector<LevelText>& levels) {
    m_file.document().rewrite([&](const LevelText& campaign) { return withLevelsAddedUnchanged(campaign, levels); },
                              tr("Add Level"));
}

} // namespace mw
