#include "editor/page/features.h"

#include "editor/tools/stamps.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/render/text.h"

#include <QImage>
#include <QInputDialog>
#include <QLineEdit>
#include <QPixmap>

#include <utility>

namespace mw {
namespace {

/// Flat colors, as the maze's own outlines cannot be read at three pixels a tile.
QColor stampColorOf(Tile tile) {
    if (tile == Tile::Wall)
        return {0x5b, 0x7c, 0xff};
    if (tile == Tile::Tunnel)
        return look::success;
    if (isIndoors(tile) || tile == Tile::Gate)
        return look::error;
    if (tile == Tile::Dot)
        return look::frame;
    return tile == Tile::Floor || tile == Tile::Void ? look::desk : look::accent;
}

QIcon stampIcon(const Clip& clip) {
    constexpr int side = 120;
    QImage tiles(areaOf(clip.tiles).size(), QImage::Format_ARGB32);
    clip.tiles.forEachCell([&](Cell cell) { tiles.setPixelColor(cell.x, cell.y, stampColorOf(clip.tiles[cell])); });
    for (const Cell gap : clip.gaps)
        tiles.setPixelColor(gap.x, gap.y, Qt::transparent);
    const QImage large = tiles.scaled(tiles.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({4, 4}));
    return QPixmap::fromImage(large.copy((large.width() - side) / 2, (large.height() - side) / 2, side, side));
}

constexpr int longestStampName = 40;

} // namespace

/// The library of stamps: an action to take up each, and the ways to keep and remove them.
class StampsMenu : public QMenu {
    Q_OBJECT

public:
    StampsMenu(EditorContext& editor, ShowStamps showInPalette)
        : QMenu(tr("&Stamps"), &editor.window), m_editor(editor), m_showInPalette(std::move(showInPalette)) {
        m_keep->setIcon(namedIcon("add"));
        addSeparator();
        addActions({m_keep, m_removals->menuAction(), m_restore, m_faults});
        connect(m_keep, &QAction::triggered, this, &StampsMenu::keep, Qt::QueuedConnection);
        connect(&m_library, &StampLibrary::changed, this, &StampsMenu::refill);
        refill();
    }

private:
    void refill() {
        for (QAction* choice : std::exchange(m_choices, {})) {
            removeAction(choice);
            choice->setParent(nullptr);
            choice->deleteLater();
        }
        m_removals->clear();
        for (const LibraryStamp& stamp : m_library.stamps())
            addStamp(stamp);
        insertActions(actions().front(), m_choices);
        m_removals->setEnabled(!m_choices.isEmpty());
        m_restore->setEnabled(m_library.lacksStarters());
        m_faults->setVisible(!m_library.faults().empty());
        m_showInPalette(m_choices + QList<QAction*>{m_keep});
    }

    void addStamp(const LibraryStamp& stamp) {
        const QString name = stamp.name.left(longestStampName);
        auto* choice = makeNamed<QAction>("stamp_" + (stamp.isStarter ? stamp.id : name), stampIcon(stamp.clip),
                                          menuText(name), this);
        choice->setToolTip("<p style='white-space:pre'>" + tr("%1<br>%2 × %3 tiles. Right-click to remove it.")
                                                               .arg(isolated(name).toHtmlEscaped(),
                                                                    QString::number(stamp.clip.tiles.width()),
                                                                    QString::number(stamp.clip.tiles.height())));
        choice->setCheckable(true);
        const auto showChosen = [this, choice, id = stamp.id] {
            choice->setChecked(m_toolbox.kind() == ToolKind::Stamp && m_toolbox.stampId() == id);
        };
        showChosen();
        connect(&m_toolbox, &Toolbox::changed, choice, showChosen);
        connect(choice, &QAction::triggered, this, [this, stamp] { m_toolbox.chooseStamp(stamp.clip, stamp.id); });
        m_choices << choice;

        auto* removal = makeNamed<QAction>("remove_" + choice->objectName(), choice->icon(),
                                           tr("Remove “%1”").arg(menuText(name)), choice);
        // Queued, as the library may change under the question, and take this action with it.
        connect(removal, &QAction::triggered, this, [this, stamp] {
            QMetaObject::invokeMethod(this, [this, stamp] { remove(stamp); }, Qt::QueuedConnection);
        });
        m_removals->addAction(removal);
    }

    void showFaults() {
        QStringList causes;
        for (const FileError& fault : m_library.faults())
            causes << fault.text();
        PlainMessage(parentWidget(), QMessageBox::Warning, causes.mid(0, 8).join("\n\n")).exec();
    }

    void keep() {
        const Selection& selection = m_toolbox.selection();
        if (selection.isEmpty() && m_toolbox.kind() != ToolKind::Stamp) {
            m_toolbox.chooseTool(ToolKind::Select);
            m_editor.report(tr("Drag out the tiles to keep as a stamp, and then choose this again."));
            return;
        }
        const Clip clip = selection.isEmpty() ? m_toolbox.stamp() : selection.contents();
        bool isWanted = false;
        const QString fallback = tr("Stamp %1").arg(m_library.stamps().size() + 1);
        const QString typed = QInputDialog::getText(parentWidget(), tr("Keep as Stamp"), tr("Name:"), QLineEdit::Normal,
                                                    fallback, &isWanted)
                                  .simplified()
                                  .left(longestStampName);
        if (!isWanted)
            return;
        if (const auto error = m_library.keep(typed.isEmpty() ? fallback : typed, clip, SaveDialogs(parentWidget())))
            showFailure(parentWidget(), tr("The stamp was not kept."), *error);
        else
            m_editor.report(tr("Kept. It is at the foot of the palette."));
    }

    void remove(const LibraryStamp& stamp) {
        if (!stamp.isStarter) {
            PlainMessage question(
                parentWidget(), QMessageBox::Warning,
                tr("Remove the stamp “%1”? This cannot be undone.").arg(isolated(stamp.name.left(longestStampName))),
                QMessageBox::Yes | QMessageBox::Cancel);
            question.setDefaultButton(QMessageBox::Cancel);
            if (question.exec() != QMessageBox::Yes)
                return;
        }
        if (const auto error = m_library.remove(stamp))
            showFailure(parentWidget(), tr("The stamp was not removed."), *error);
    }

    EditorContext& m_editor;
    ShowStamps m_showInPalette;
    Toolbox& m_toolbox = m_editor.toolbox;
    StampLibrary m_library;
    /// One for each stamp. Its child removes the stamp.
    QList<QAction*> m_choices;
    QAction* m_keep = makeAction(this, "keepStamp", tr("&Keep as Stamp…"), {tr("Shift+N")},
                                 tr("Adds the selection, or the stamp in hand, to your stamps."));
    QMenu* m_removals = new QMenu(tr("&Remove"), this);
    QAction* m_restore = makeAction(this, "restoreStamps", tr("Bring Back the &Starters"), {},
                                    tr("Your own stamps stay."), [this] { m_library.restoreStarters(); });
    QAction* m_faults = makeAction(this, "stampFaults", tr("&Files That Could Not Be Read…"), {}, tr("Says why."),
                                   [this] { showFaults(); });
};

void installStamps(EditorContext& editor, const ShowStamps& showInPalette) {
    editor.menus.tools.addMenu(new StampsMenu(editor, showInPalette));
}

} // namespace mw

#include "stamps_menu.moc"
