#include "editor/page/features.h"

#include "editor/canvas/aiming.h"
#include "editor/document/piece_edits.h"
#include "editor/menus/resize_dialog.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"
#include "engine/level/furnish.h"
#include "engine/level/transform.h"

#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace mw {
namespace {

void editLineOn(QAction* action, Aiming& aiming, Transformed (*edit)(const Level&, MazeLine, Cell), MazeLine line) {
    const AimedEdit aimed{
        action->iconText(),
        [=](const Level& level, Cell at) { return tidiedAfterCut(edit(level, line, at), level.maze); },
        [=](const Maze& maze, Cell at) {
            return maze.cellsWhere([&](Cell cell) { return line == MazeLine::Row ? cell.y == at.y : cell.x == at.x; });
        }};
    QObject::connect(action, &QAction::triggered, &aiming, [&aiming, aimed] { aiming.makeAtCursor(aimed); });
}

void editLevelOn(QAction* action, Document& document, Level (*edit)(Level)) {
    QObject::connect(action, &QAction::triggered, &document,
                     [&document, action, edit] { document.edit(edit(document.level()), action->iconText()); });
}

void askForSize(EditorContext& editor) {
    ResizeDialog dialog(editor.document.level(), &editor.window);
    if (dialog.exec() == QDialog::Accepted)
        editor.document.edit(dialog.resizedLevel(), tr("Resize"));
}

void aimHouse(EditorContext& editor, Aiming& aiming) {
    if (hasRoomForHouse(editor.document.level().maze)) {
        const auto stamp = [](const Level& level, Cell at) {
            return tidiedAfterCut({withHouseStamped(level, at)}, level.maze);
        };
        aiming.begin({tr("Stamp Ghost House"), stamp, {}});
        return;
    }
    const QString need = tr("A house needs a maze of at least %1 × %2 tiles. Resize it first.");
    PlainMessage(&editor.window, QMessageBox::Information, need.arg(leastMazeForHouse.x).arg(leastMazeForHouse.y))
        .exec();
}

} // namespace

void installMazeMenu(EditorContext& editor) {
    QMenu& menu = editor.menus.maze;
    Aiming& aiming = *new Aiming(editor.canvas, editor.document, &editor.canvas);
    QObject::connect(&aiming, &Aiming::prompted, &editor,
                     [&editor](const QString& prompt) { editor.window.statusBar()->showMessage(prompt); });
    QObject::connect(&editor.toolbox, &Toolbox::changed, &aiming, &Aiming::cancel);

    addCommand(menu, "resize", tr("&Resize…"), {tr("Ctrl+R")}, tr("Grows or crops the maze on any side."),
               [&editor] { askForSize(editor); });
    editLineOn(addCommand(menu, "insertRow", tr("&Insert Row"), {tr("I")}, tr("Adds a row above the cursor.")), aiming,
               withLineInserted, MazeLine::Row);
    editLineOn(addCommand(menu, "insertColumn", tr("I&nsert Column"), {tr("Shift+I")},
                          tr("Adds a column left of the cursor.")),
               aiming, withLineInserted, MazeLine::Column);
    editLineOn(addCommand(menu, "deleteRow", tr("&Delete Row"), {tr("K")}, tr("Takes out the cursor's row.")), aiming,
               withLineDeleted, MazeLine::Row);
    editLineOn(
        addCommand(menu, "deleteColumn", tr("D&elete Column"), {tr("Shift+K")}, tr("Takes out the cursor's column.")),
        aiming, withLineDeleted, MazeLine::Column);
    menu.addSeparator();
    addCommand(menu, "stampHouse", tr("Stamp Ghost &House"), {tr("H")},
               tr("Places the house, its door and the ghosts."), [&editor, &aiming] { aimHouse(editor, aiming); });
    editLevelOn(addCommand(menu, "fillDots", tr("&Fill With Dots"), {tr("Ctrl+D")},
                           tr("Dots all floor that the player can reach.")),
                editor.document, withDotsFilled);
    editLevelOn(addCommand(menu, "clearDots", tr("&Clear Dots"), {tr("Ctrl+Shift+D")},
                           tr("Removes the dots. Energizers stay.")),
                editor.document, withDotsCleared);
}

} // namespace mw
