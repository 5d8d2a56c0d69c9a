#pragma once

#include "editor/tools/toolbox.h"

#include <QHash>
#include <QMenu>

#include <functional>

class QToolBar;

namespace mw {

class Canvas;

class ToolsMenu : public QMenu {
    Q_OBJECT

public:
    ToolsMenu(Toolbox& toolbox, Canvas& canvas, QToolBar& toolBar, QWidget* parent);

    QList<QAction*> tileActions() const { return m_tiles->actions(); }
    QList<QAction*> pieceActions() const { return m_pieces->actions(); }
    QList<QAction*> ghostActions() const { return m_ghosts->actions(); }
    /// One for each direction or letter of a piece's action.
    QList<QAction*> variantActions(const QAction* piece) const { return m_variants.value(piece); }

private:
    QAction* addMirror(const QString& name, const QString& text, const QKeySequence& key, bool Mirror::* axis);
    void addPick(const Canvas& canvas);
    void addInk(const Ink& ink);
    QAction* makeVariant(const Ink& variant);
    void addPersonality(Personality personality);
    /// Keeps the action checked for just as long as `isChosen` holds.
    void bind(QAction* action, const std::function<void()>& choose, const std::function<bool()>& isChosen);

    Toolbox& m_toolbox;
    QMenu* m_tiles;
    QMenu* m_pieces;
    QMenu* m_ghosts;
    QHash<const QAction*, QList<QAction*>> m_variants;
};

} // namespace mw
