#include "editor/menus/maze_menu.h"

#include "editor/canvas/aiming.h"
#include "editor/document/piece_edits.h"
#include "editor/menus/resize_dialog.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/controls.h"
#include "engine/level/furnish.h"

namespace mw {

MazeMenu::MazeMenu(Document& document, Canvas& canvas, const Toolbox& toolbox, QWidget* parent)
    : QMenu(tr("&Maze"), parent), m_document(document), m_aiming(new Aiming(canvas, document, &canvas)) {
    connect(m_aiming, &Aiming::prompted, this, &MazeMenu::prompted);
    connect(&toolbox, &Toolbox::changed, m_aiming, &Aiming::cancel);

    addCommand(*this, "resize", tr("&Resize…"), {tr("Ctrl+R")}, tr("Grows or crops the maze on any side."),
               [this] { askForSize(); });
    editLineOn(addCommand(*this, "insertRow", tr("&Insert Row"), {tr("I")}, tr("Adds a row above the cursor.")),
               withLineInserted, MazeLine::Row);
    editLineOn(addCommand(*this, "insertColumn", tr("I&nsert Column"), {tr("Shift+I")},
                          tr("Adds a column left of the cursor.")),
               withLineInserted, MazeLine::Column);
    editLineOn(addCommand(*this, "deleteRow", tr("&Delete Row"), {tr("K")}, tr("Takes out the cursor's row.")),
               withLineDeleted, MazeLine::Row);
    editLineOn(
        addCommand(*this, "deleteColumn", tr("D&elete Column"), {tr("Shift+K")}, tr("Takes out the cursor's column.")),
        withLineDeleted, MazeLine::Column);
    addSeparator();
    addCommand(*this, "stampHouse", tr("Stamp Ghost &House"), {tr("H")},
               tr("Places the house, its door and the ghosts."), [this] { aimHouse(); });
    editLevelOn(addCommand(*this, "fillDots", tr("&Fill With Dots"), {tr("Ctrl+D")},
                           tr("Dots all floor that the player can reach.")),
                withDotsFilled);
    editLevelOn(addCommand(*this, "clearDots", tr("&Clear Dots"), {tr("Ctrl+Shift+D")},
                           tr("Removes the dots. Energizers stay.")),
                withDotsCleared);
}

void MazeMenu::editLineOn(QAction* action, LineEdit edit, MazeLine line) {
    const AimedEdit aimed{
        action->iconText(),
        [=](const Level& level, Cell at) { return tidiedAfterCut(edit(level, line, at), level.maze); },
        [=](const Maze& maze, Cell at) {
            return maze.cellsWhere([&](Cell cell) { return line == MazeLine::Row ? cell.y == at.y : cell.x == at.x; });
        }};
    connect(action, &QAction::triggered, this, [this, aimed] { m_aiming->makeAtCursor(aimed); });
}

void MazeMenu::editLevelOn(QAction* action, Level (*edit)(Level)) {
    connect(action, &QAction::triggered, this,
            [this, action, edit] { m_document.edit(edit(m_document.level()), action->iconText()); });
}

void MazeMenu::askForSize() {
    ResizeDialog dialog(m_document.level(), parentWidget());
    if (dialog.exec() == QDialog::Accepted)
        m_document.edit(dialog.resizedLevel(), tr("Resize"));
}

void MazeMenu::aimHouse() {
    if (hasRoomForHouse(m_document.level().maze)) {
        const auto stamp = [](const Level& level, Cell at) {
            return tidiedAfterCut({withHouseStamped(level, at)}, level.maze);
        };
        m_aiming->begin({tr("Stamp Ghost House"), stamp, {}});
        return;
    }
    const QString need = tr("A house needs a maze of at least %1 × %2 tiles. Resize it first.");
    PlainMessage(parentWidget(), QMessageBox::Information, need.arg(leastMazeForHouse.x).arg(leastMazeForHouse.y))
        .exec();
}

} // namespace mw
