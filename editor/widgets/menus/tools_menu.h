#pragma once

#include "editor/tools/toolbox.h"

#include <QMenu>

#include <functional>

class QToolBar;

namespace mw {

class Canvas;

class ToolsMenu : public QMenu {
    Q_OBJECT

public:
    ToolsMenu(Toolbox& toolbox, Canvas& canvas, QToolBar& toolBar, QWidget* parent);

    const QList<QAction*>& inkActions() const { return m_inks; }
    const QList<QAction*>& ghostActions() const { return m_ghosts; }

private:
    QAction* addMirror(const QString& name, const QString& text, const QKeySequence& key, bool Mirror::* axis);
    void addPick(const Canvas& canvas);
    void addInk(const Ink& ink);
    void addPersonality(Personality personality);
    /// Keeps the action checked for just as long as `isChosen` holds.
    void bind(QAction* action, const std::function<void()>& choose, const std::function<bool()>& isChosen);

    Toolbox& m_toolbox;
    QList<QAction*> m_inks;
    QList<QAction*> m_ghosts;
};

} // namespace mw
