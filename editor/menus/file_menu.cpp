#include "editor/menus/file_menu.h"

#include "editor/document/journal.h"
#include "editor/files/file_controller.h"
#include "editor/files/new_level_dialog.h"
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
    auto* create = makeAction(this, "new", tr("&New…"), {QKeySequence::New}, tr("Begins a level of any size."));
    auto* generate = makeAction(this, "newFromSeed", tr("New from See&d…"), {}, tr("Begins with a generated maze."));
    auto* open = makeAction(this, "open", tr("&Open…"), {QKeySequence::Open},
                            tr("Opens a level, a card or another game's maze."));
    auto* save = makeAction(this, "save", tr("&Save"), {QKeySequence::Save}, tr("Saves the level, playable or not."));
    auto* saveAs = makeAction(this, "saveAs", tr("Save &As…"), {tr("Ctrl+Shift+S")}, tr("Saves under another name."));
    auto* leave = makeAction(this, "leave", tr("Back to &Title"), {tr("Ctrl+W")}, tr("The level stays open here."));
    connect(create, &QAction::triggered, &files, [&files] { files.createLevel(NewMaze::Grid); });
    connect(generate, &QAction::triggered, &files, [&files] { files.createLevel(NewMaze::FromSeed); });
    connect(open, &QAction::triggered, &files, &FileController::chooseAndOpen);
    connect(save, &QAction::triggered, &files, &FileController::save);
    connect(saveAs, &QAction::triggered, &files, &FileController::saveAs);
    connect(leave, &QAction::triggered, this, &FileMenu::leaveRequested);

    addActions({create, generate, open});
    addOpenActions(files);
    addSeparator();
    addActions({save, saveAs});
    addSeparator();
    addShareActions(files, sharing);
    addSeparator();
    addAction(leave);
    auto* quit = makeAction(this, "quitProgram", tr("&Quit"), {tr("Ctrl+Q")}, tr("Asks about unsaved work first."));
    connect(quit, &QAction::triggered, parent, [parent] { parent->window()->close(); });
    addAction(quit);
    toolBar.addActions({leave, create, open, save});
}

void FileMenu::addShareActions(FileController& files, ShareController& sharing) {
    auto* copy = makeAction(this, "copyCode", tr("&Copy Share Code"), {tr("Ctrl+Shift+C")},
                            tr("Copies the whole level as one line of text."));
    auto* open =
        makeAction(this, "openCode", tr("O&pen from Clipboard"), {tr("Ctrl+Shift+V")},
                   tr("Opens a share code, a card, a level's YAML or another game's maze that you have copied."));
    auto* card = makeAction(this, "exportCard", tr("Level &Card…"), {tr("Ctrl+E")},
                            tr("Saves a picture that has the level inside it."));
    auto* picture =
        makeAction(this, "copyPicture", tr("Copy P&icture"), {}, tr("Copies the level card, to paste into a message."));
    auto* gif = makeAction(this, "exportGif", tr("Proof as &GIF…"), {}, tr("Saves the proof as a looping animation."));
    connect(picture, &QAction::triggered, &sharing, &ShareController::copyCard);
    connect(gif, &QAction::triggered, &sharing, &ShareController::exportProofGif);
    connect(copy, &QAction::triggered, &sharing, &ShareController::copyCode);
    connect(open, &QAction::triggered, &files, &FileController::openClipboard);
    connect(card, &QAction::triggered, &sharing, &ShareController::exportCard);
    addActions({copy, picture});
    QMenu* copyAs = addMenu(tr("Cop&y As"));
    addAction(open);
    m_exports = addMenu(tr("&Export"));
    m_exports->setObjectName("exportMenu");
    m_exports->addActions({card, gif});
    addGridExports(sharing, *copyAs);
}

void FileMenu::addGridExports(ShareController& sharing, QMenu& copyAs) {
    auto* numbers = makeAction(this, "copyNumbers", tr("&Number Array"), {}, tr("Copies rows of numbers, for code."));
    auto* strings = makeAction(this, "copyStrings", tr("&Strings"), {}, tr("Copies a string for each row, for code."));
    auto* map = makeAction(this, "exportTiled", tr("Tiled &Map…"), {}, tr("Saves a .tmx file and its tiles' picture."));
    auto* csv = makeAction(this, "exportCsv", tr("CS&V…"), {}, tr("Saves the maze for a spreadsheet."));
    auto* text = makeAction(this, "exportText", tr("Plain &Text…"), {}, tr("Saves the maze as rows of characters."));
    connect(numbers, &QAction::triggered, &sharing, [&sharing] { sharing.copyGrid(GridStyle::NumberArray); });
    connect(strings, &QAction::triggered, &sharing, [&sharing] { sharing.copyGrid(GridStyle::Strings); });
    connect(map, &QAction::triggered, &sharing, &ShareController::exportTiledMap);
    connect(csv, &QAction::triggered, &sharing, [&sharing] { sharing.exportGrid(GridStyle::Csv); });
    connect(text, &QAction::triggered, &sharing, [&sharing] { sharing.exportGrid(GridStyle::Text); });
    copyAs.addActions({numbers, strings});
    m_exports->addActions({map, csv, text});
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

    auto* recover = makeAction(this, "recover", tr("Restore &Unsaved Work…"), {}, tr("Offers what a crash left."));
    connect(recover, &QAction::triggered, &files, &FileController::chooseAndRestore);
    connect(this, &QMenu::aboutToShow, recover, [recover] { recover->setEnabled(!findLostWork().empty()); });
    addAction(recover);
}

} // namespace mw
