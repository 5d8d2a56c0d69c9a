#include "editor/panels/local_keys.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace mw {
namespace {

class LocalKeyFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget = static_cast<QWidget*>(watched);
        if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
            widget->focusWidget() != widget)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        const QKeySequence pressed(QKeyCombination(key->modifiers() & ~Qt::KeypadModifier, Qt::Key(key->key())));
        for (QAction* action : widget->actions()) {
            if (!action->shortcuts().contains(pressed))
                continue;
            if (event->type() == QEvent::KeyPress)
                action->trigger();
            event->accept();
            return true;
        }
        return false;
    }
};

} // namespace

void addLocalActions(QWidget& widget, const QList<QAction*>& actions) {
    for (QAction* action : actions)
        action->setShortcutContext(Qt::WidgetShortcut);
    widget.addActions(actions);
    widget.setContextMenuPolicy(Qt::ActionsContextMenu);
    widget.installEventFilter(new LocalKeyFilter(&widget));
}

} // namespace mw
