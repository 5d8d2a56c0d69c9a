#pragma once

#include "editor/tools/stamp_library.h"
#include "editor/tools/toolbox.h"

#include <QMenu>

namespace mw {

/// The library of stamps: an action to take up each, and the ways to keep and remove them.
class StampsMenu : public QMenu {
    Q_OBJECT

public:
    StampsMenu(Toolbox& toolbox, QWidget* parent);

    /// One for each stamp, whose child removes it, and then the one that keeps another.
    QList<QAction*> paletteActions() const { return m_choices + QList<QAction*>{m_keep}; }

signals:
    void stampsChanged();
    void reported(const QString& news);

private:
    void refill();
    void addStamp(const LibraryStamp& stamp);
    void keep();
    void remove(const LibraryStamp& stamp);

    Toolbox& m_toolbox;
    StampLibrary m_library;
    QList<QAction*> m_choices;
    QAction* m_keep;
    QMenu* m_removals;
    QAction* m_restore;
    QAction* m_faults;
};

} // namespace mw
