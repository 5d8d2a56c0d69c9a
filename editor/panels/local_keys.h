#pragma once

#include <QList>

class QAction;
class QWidget;

namespace mw {

/// Gives a widget a context menu of actions whose keys, while it has the focus, win over the same keys in the menus.
void addLocalActions(QWidget& widget, const QList<QAction*>& actions);

} // namespace mw
