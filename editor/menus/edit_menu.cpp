#include "editor/page/features.h"

#include "editor/ui/controls.h"
#include "editor/ui/keyboard.h"
#include "editor/ui/share_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mw {
namespace {

/// Digits read as portals, but no maze has more than a pair of each.
bool isNumberGrid(const Maze& tiles) {
    const auto portals = tiles.cellsWhere([&](Cell cell) { return portalOf(tiles[cell]).has_value(); });
    return std::ssize(portals) > std::ptrdiff_t{2} * portalNumbers;
}

} // namespace

/// Undo, the clipboard and the selection. Their keys work wherever the focus is, unless a field has a use for them.
/// Erase and Select All, which every list knows, need it on the canvas.
class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(EditorContext& editor) : QObject(&editor.window), m_editor(editor) {
        addHistory();
        addSelection();
    }

private:
    void addHistory() {
        auto* undo = addCommand(m_menu, "undo", tr("&Undo"), {QKeySequence::Undo}, tr("Takes back the last edit."));
        auto* redo = addCommand(m_menu, "redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, tr("Makes it again."));
        connect(undo, &QAction::triggered, &m_document, &Document::undo);
        connect(redo, &QAction::triggered, &m_document, &Document::redo);

        const auto refresh = [this, undo, redo] {
            const QUndoStack& history = m_document.history();
            undo->setEnabled(history.canUndo() || m_document.hasDraft());
            redo->setEnabled(history.canRedo());
        };
        // Not with each edit: any change to an action lays out its toolbar again, and then the whole window.
        connect(&m_menu, &QMenu::aboutToShow, this, [this, undo, redo] {
            undo->setText(tr("&Undo %1").arg(m_document.history().undoText()).trimmed());
            redo->setText(tr("&Redo %1").arg(m_document.history().redoText()).trimmed());
        });
        undo->setIconText(undo->iconText());
        redo->setIconText(redo->iconText());
        connect(&m_document, &Document::changed, this, refresh);
        connect(&m_document.history(), &QUndoStack::indexChanged, this, refresh);
        refresh();

        m_editor.toolBar.addSeparator();
        m_editor.toolBar.addActions({undo, redo});
    }

    void addSelection() {
        Selection& selection = m_toolbox.selection();
        const QString asText = tr("Ghosts, marks, props and signs go along. Other programs get plain maze text.");
        m_menu.addSeparator();
        needSelection(add("cutTiles", tr("Cu&t"), {QKeySequence::Cut}, asText, [this] { cut(); }));
        needSelection(add("copyTiles", tr("&Copy"), {QKeySequence::Copy}, asText, [this] { copy(); }));
        add("pasteTiles", tr("&Paste"), {QKeySequence::Paste},
            tr("Takes up copied tiles as a stamp, or opens a copied level."), [this] { paste(); });
        QAction* erase =
            add("eraseTiles", tr("&Erase"), {Qt::Key_Delete, Qt::Key_Backspace},
                tr("Leaves floor, or the wall that it was carved in."), [&selection] { selection.erase(); });
        needSelection(erase);
        erase->setShortcutContext(Qt::WidgetShortcut);
        m_menu.addSeparator();
        add("selectAll", tr("Select &All"), {QKeySequence::SelectAll}, tr("Selects the whole maze."), [this] {
            selectAll();
        })->setShortcutContext(Qt::WidgetShortcut);
        needSelection(add("selectNone", tr("Select &None"), {tr("Ctrl+Shift+A")}, tr("Esc does it too."),
                          [&selection] { selection.clear(); }));
        m_menu.addSeparator();
        addTurn("flipLeftRight", tr("&Flip Left to Right"), tr("X"), Turn::FlipLeftRight);
        addTurn("flipTopBottom", tr("Flip Top to &Bottom"), tr("Y"), Turn::FlipTopBottom);
        addTurn("rotateRight", tr("R&otate Right"), tr("Z"), Turn::Clockwise);
        addTurn("rotateLeft", tr("Rotate &Left"), tr("Shift+Z"), Turn::Counterclockwise);
    }

    QAction* add(const QString& name, const QString& text, const QList<QKeySequence>& keys, const QString& help,
                 const std::function<void()>& act) {
        QAction* action = addCommand(m_menu, name, text, keys, help, act);
        m_editor.canvas.addAction(action);
        return action;
    }

    void needSelection(QAction* action) {
        action->setEnabled(false);
        connect(&m_toolbox.selection(), &Selection::changed, this,
                [this, action] { action->setEnabled(!m_toolbox.selection().isEmpty()); });
    }

    void addTurn(const QString& name, const QString& text, const QKeySequence& key, Turn turn) {
        QAction* action = add(name, text, {key}, tr("Acts on the selection, or the stamp in hand."),
                              [this, turn] { m_toolbox.turn(turn); });
        const auto refresh = [this, action] {
            action->setEnabled(!m_toolbox.selection().isEmpty() || m_toolbox.kind() == ToolKind::Stamp);
        };
        connect(&m_toolbox.selection(), &Selection::changed, action, refresh);
        connect(&m_toolbox, &Toolbox::changed, action, refresh);
        refresh();
    }

    void cut() {
        copy();
        if (m_copied->source)
            m_copied->source->isCut = true;
        m_toolbox.loadStamp(*m_copied);
        m_toolbox.selection().erase();
        m_editor.report(
            tr("Cut. Any ghosts wait here, and go along when you paste with %1.").arg(keyName(QKeySequence::Paste)));
    }

    void copy() {
        m_copied = m_toolbox.selection().contents();
        QGuiApplication::clipboard()->setText(clipText(*m_copied));
        m_toolbox.loadStamp(*m_copied);
        m_editor.report(tr("Copied. %1 takes the tiles up as a stamp.").arg(keyName(QKeySequence::Paste)));
    }

    void paste() {
        const QString text = QGuiApplication::clipboard()->text();
        const auto clip =
            m_copied && text == clipText(*m_copied) ? Result<Clip, QString>(*m_copied) : clipFromText(text);
        const bool isOurTiles = clip && !isNumberGrid(clip->tiles);
        const Identified pasted = identifyClipboard();
        const bool isStamp = pasted.type == FileType::Unknown || (pasted.type == FileType::Foreign && isOurTiles);
        if (!isStamp || !pasted.path.isEmpty()) {
            m_editor.files.openClipboard();
            return;
        }
        m_editor.report(clip ? QString() : tr("The clipboard was not pasted: %1.").arg(clip.error()));
        if (clip)
            m_toolbox.chooseStamp(*clip);
    }

    void selectAll() {
        m_toolbox.chooseTool(ToolKind::Select);
        m_toolbox.selection().select(areaOf(m_document.level().maze));
    }

    EditorContext& m_editor;
    QMenu& m_menu = m_editor.menus.edit;
    Document& m_document = m_editor.document;
    Toolbox& m_toolbox = m_editor.toolbox;
    /// The clipboard has only its tiles. While they are there, a paste brings the rest too.
    std::optional<Clip> m_copied;
};

void installEditMenu(EditorContext& editor) {
    new EditCommands(editor);
}

} // namespace mw

#include "edit_menu.moc"
