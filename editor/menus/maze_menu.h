#pragma once

#include "engine/level/reshape.h"

#include <QMenu>

namespace mw {

class Aiming;
class Canvas;
class Document;
class Toolbox;

/// Edits to the maze as a whole. Its actions are `resize`, `insertRow`, `insertColumn`, `deleteRow`, `deleteColumn`,
/// `stampHouse`, `fillDots` and `clearDots`.
class MazeMenu : public QMenu {
    Q_OBJECT

public:
    MazeMenu(Document& document, Canvas& canvas, const Toolbox& toolbox, QWidget* parent);

signals:
    /// What to do next, for the status bar. Empty when that is done.
    void prompted(const QString& prompt);

private:
    using LineEdit = Transformed (*)(const Level&, MazeLine, Cell);

    void editLineOn(QAction* action, LineEdit edit, MazeLine line);
    void editLevelOn(QAction* action, Level (*edit)(Level));
    void askForSize();
    void aimHouse();

    Document& m_document;
    Aiming* m_aiming;
};

} // namespace mw
