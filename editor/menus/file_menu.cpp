#include "editor/menus/file_menu.h"

#include "editor/document/journal.h"
#include "editor/files/file_controller.h"
#include "editor/files/share_controller.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "engine/formats/load.h"

#include <QDir>
#include <QToolBar>

namespace mw {
namespace {

void addFileEntry(QMenu& menu, FileController& files, const QString& prefix, const QString& title,
                  const QString& path) {
    menu.addAction(prefix + menuText(title), &files, [&files, path] { files.open(path); });
}

void fillRecentMenu(QMenu& menu, FileController& files) {
    menu.clear();
    for (const QString& path : recentFiles())
        addFileEntry(menu, files, QString("&%1  ").arg(menu.actions().size() + 1), QDir::toNativeSeparators(path),
                     path);
    const bool hasFiles = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(FileMenu::tr("&Clear List"), &menu, &clearRecentFiles)->setEnabled(hasFiles);
}

void fillBuiltInMenu(QMenu& menu, FileController& files) {
    for (const char* path : builtInCampaignPaths) {
        const auto campaign = loadFile(path);
        QMenu& levels = *menu.addMenu(menuText(QString::fromStdString(campaign->name)));
        for (const LoadedLevel& each : campaign->levels)
            addFileEntry(levels, files, {}, QString::fromStdString(each.level.name), each.file);
        levels.addSeparator();
        addFileEntry(levels, files, {}, FileMenu::tr("The Whole Campaign"), path);
    }
}

} // namespace

FileMenu::FileMenu(FileController& files, ShareController& sharing, QToolBar& toolBar, QWidget* parent)
    : QMenu(tr("&File"), parent) {
    QAction* create = addCommand(*this, "new", tr("&New…"), {QKeySequence::New}, tr("Begins a level of any size."),
                                 [&files] { files.createLevel(NewMaze::Grid); });
    addCommand(*this, "newFromSeed", tr("New from See&d…"), {}, tr("Begins with a generated maze."),
               [&files] { files.createLevel(NewMaze::FromSeed); });
    QAction* open =
        addCommand(*this, "open", tr("&Open…"), {QKeySequence::Open},
                   tr("Opens a level, a card or another game's maze."), [&files] { files.chooseAndOpen(); });
    addOpenActions(files);
    addSeparator();
    QAction* save = addCommand(*this, "save", tr("&Save"), {QKeySequence::Save},
                               tr("Saves the level, playable or not."), [&files] { files.save(); });
    addCommand(*this, "saveAs", tr("Save &As…"), {tr("Ctrl+Shift+S")}, tr("Saves under another name."),
               [&files] { files.saveAs(); });
    addSeparator();
    sharing.addCopyCommands(*this);
    addCommand(*this, "openCode", tr("O&pen from Clipboard"), {tr("Ctrl+Shift+V")},
               tr("Opens a share code, a card, a level's YAML or another game's maze that you have copied."),
               [&files] { files.openClipboard(); });
    m_exports = addMenu(tr("&Export"));
    m_exports->setObjectName("exportMenu");
    sharing.addExportCommands(*m_exports);
    addSeparator();
    QAction* leave = addCommand(*this, "leave", tr("Back to &Title"), {tr("Ctrl+W")}, tr("The level stays open here."),
                                [this] { emit leaveRequested(); });
    addCommand(*this, "quitProgram", tr("&Quit"), {tr("Ctrl+Q")}, tr("Asks about unsaved work first."),
               [parent] { parent->window()->close(); });
    toolBar.addActions({leave, create, open, save});
}

void FileMenu::addOpenActions(FileController& files) {
    QMenu* recent = addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [recent, &files] { fillRecentMenu(*recent, files); });

    QMenu* builtIn = addMenu(tr("Open a Copy of a &Built-in Level"));
    builtIn->setObjectName("builtInMenu");
    connect(
        builtIn, &QMenu::aboutToShow, this, [builtIn, &files] { fillBuiltInMenu(*builtIn, files); },
        Qt::SingleShotConnection);

    QAction* recover = addCommand(*this, "recover", tr("Restore &Unsaved Work…"), {}, tr("Offers what a crash left."),
                                  [&files] { files.chooseAndRestore(); });
    connect(this, &QMenu::aboutToShow, recover, [recover] { recover->setEnabled(!findLostWork().empty()); });
}

} // namespace mw
