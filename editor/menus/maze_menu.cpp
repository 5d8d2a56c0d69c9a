#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"
#include "engine/level/furnish.h"
#include "engine/level/transform.h"

#include <QKeyEvent>
#include <QStatusBar>

#include <algorithm>
#include <functional>

namespace mw {

/// An edit that needs a place on the maze.
struct AimedEdit {
    QString label;
    std::function<Transformed(const Level&, Cell)> make;
    /// The cells to outline. If unset, the result itself is shown.
    std::function<std::vector<Cell>(const Maze&, Cell)> outline;
};

/// Borrows the canvas to aim one edit: it follows the pointer until a click or Enter makes it, or Esc drops it.
class Aiming : public QObject {
    Q_OBJECT

public:
    explicit Aiming(EditorContext& editor) : QObject(&editor.canvas), m_editor(editor) {
        connect(&m_canvas, &Canvas::pointerChanged, this, &Aiming::showPreview);
        connect(&editor.toolbox, &Toolbox::changed, this, &Aiming::cancel);
        connect(&m_document, &Document::changed, this, &Aiming::cancel);
        connect(&m_document, &Document::draftEnded, this, &Aiming::cancel);
    }

    void begin(const AimedEdit& edit) {
        m_document.commitDraft();
        m_canvas.setFocus();
        m_edit = edit;
        // The filter installed last is asked first, so the tools do not see the click.
        m_canvas.installEventFilter(this);
        showPreview();
    }

    /// At the cursor if that is on the maze; otherwise it is aimed first.
    void makeAtCursor(const AimedEdit& edit) {
        begin(edit);
        if (m_canvas.pointer() && m_document.level().maze.contains(m_canvas.pointer()->cell))
            finish();
    }

    void cancel() {
        if (!std::exchange(m_edit, std::nullopt))
            return;
        m_canvas.removeEventFilter(this);
        m_preview.clear();
        m_editor.window.statusBar()->clearMessage();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            const auto& press = *static_cast<QMouseEvent*>(event);
            if (press.button() == Qt::MiddleButton)
                return false;
            const Cell cell = m_canvas.viewport().cellAt(press.position());
            m_canvas.setPointer(Pointer{cell, Spot::at(cell)});
            press.button() == Qt::LeftButton ? finish() : cancel();
            return true;
        }
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Escape && !isEnterKey(key))
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            key == Qt::Key_Escape ? cancel() : finish();
        return true;
    }

private:
    Cell target() const {
        const Maze& maze = m_document.level().maze;
        const Cell cell = m_canvas.pointer() ? m_canvas.pointer()->cell : Cell{maze.width() / 2, maze.height() / 2};
        return {std::clamp(cell.x, 0, maze.width() - 1), std::clamp(cell.y, 0, maze.height() - 1)};
    }

    void showPreview() {
        if (!m_edit)
            return;
        const Level& level = m_document.level();
        if (m_edit->outline)
            m_preview.showCells(m_edit->outline(level.maze, target()));
        else
            m_preview.showResult(level, m_edit->make(level, target()).level);
        m_editor.window.statusBar()->showMessage(
            tr("%1: click the place, or use the arrows and Enter. Esc cancels.").arg(m_edit->label));
    }

    void finish() {
        const AimedEdit edit = *m_edit;
        cancel();
        m_document.edit(edit.make(m_document.level(), target()), edit.label);
    }

    EditorContext& m_editor;
    Canvas& m_canvas = m_editor.canvas;
    Document& m_document = m_editor.document;
    PreviewOverlay& m_preview = m_canvas.addOverlay<PreviewOverlay>(OverlayDepth::Preview, m_canvas);
    std::optional<AimedEdit> m_edit;
};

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
    Aiming& aiming = *new Aiming(editor);
    addCommand(menu, "resize", tr("&Resize…"), {tr("Ctrl+R")}, tr("Grows or crops the maze on any side."),
               [&editor] { showResizeDialog(editor); });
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

#include "maze_menu.moc"
