#include "editor/page/features.h"

#include "editor/document/journal.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"

#include <QDir>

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
    menu.addAction(tr("&Clear List"), &menu, &clearRecentFiles)->setEnabled(hasFiles);
}

void fillBuiltInMenu(QMenu& menu, FileController& files) {
    for (const char* path : builtInCampaignPaths) {
        const auto campaign = loadFile(path);
        QMenu& levels = *menu.addMenu(menuText(QString::fromStdString(campaign->name)));
        for (const LoadedLevel& each : campaign->levels)
            addFileEntry(levels, files, {}, QString::fromStdString(each.level.name), each.file);
        levels.addSeparator();
        addFileEntry(levels, files, {}, tr("The Whole Campaign"), path);
    }
}

void addOpenMenus(QMenu& menu, FileController& files) {
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, &files, [recent, &files] { fillRecentMenu(*recent, files); });

    QMenu* builtIn = menu.addMenu(tr("Open a Copy of a &Built-in Level"));
    builtIn->setObjectName("builtInMenu");
    QObject::connect(
        builtIn, &QMenu::aboutToShow, &files, [builtIn, &files] { fillBuiltInMenu(*builtIn, files); },
        Qt::SingleShotConnection);

    QAction* recover = addCommand(menu, "recover", tr("Restore &Unsaved Work…"), {}, tr("Offers what a crash left."),
                                  [&files] { files.chooseAndRestore(); });
    QObject::connect(&menu, &QMenu::aboutToShow, recover, [recover] { recover->setEnabled(!findLostWork().empty()); });
}

} // namespace

void installFileMenu(EditorContext& editor) {
    QMenu& menu = editor.menus.file;
    FileController& files = editor.files;
    QAction* create = addCommand(menu, "new", tr("&New…"), {QKeySequence::New}, tr("Begins a level of any size."),
                                 [&files] { files.createLevel(NewMaze::Grid); });
    addCommand(menu, "newFromSeed", tr("New from See&d…"), {}, tr("Begins with a generated maze."),
               [&files] { files.createLevel(NewMaze::FromSeed); });
    QAction* open =
        addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open},
                   tr("Opens a level or a card, or imports another game's maze."), [&files] { files.chooseAndOpen(); });
    addOpenMenus(menu, files);
    menu.addSeparator();
    QAction* save = addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, tr("Saves the level, playable or not."),
                               [&files] { files.save(); });
    addCommand(menu, "saveAs", tr("Save &As…"), {tr("Ctrl+Shift+S")}, tr("Saves under another name."),
               [&files] { files.saveAs(); });
    menu.addSeparator();
    QAction* publish = addCommand(menu, "publish", tr("Pub&lish…"), {tr("F7")},
                                  tr("Checks and proves every level, and makes a page, card, code or file."),
                                  [&editor] { showPublishDialog(editor); });
    QObject::connect(&editor, &EditorContext::publishWanted, publish, &QAction::trigger);
    editor.sharing.addCopyCommands(menu);
    addCommand(menu, "openCode", tr("O&pen from Clipboard"), {tr("Ctrl+Shift+V")},
               tr("Opens a copied share code, card or YAML, or imports another game's maze."),
               [&files] { files.openClipboard(); });
    editor.sharing.addExportMenu(menu);
    menu.addSeparator();
    QAction* leave = addCommand(menu, "leave", tr("Back to &Title"), {tr("Ctrl+W")}, tr("The level stays open here."),
                                [&editor] { emit editor.leaveRequested(); });
    addCommand(menu, "quitProgram", tr("&Quit"), {tr("Ctrl+Q")}, tr("Asks about unsaved work first."),
               [&editor] { editor.window.window()->close(); });
    editor.toolBar.addActions({leave, create, open, save});
}

} // namespace mw
