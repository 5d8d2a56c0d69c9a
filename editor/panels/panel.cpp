#include "editor/panels/panel.h"

#include "editor/document/document.h"
#include "editor/ui/look.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>

#include <memory>

namespace mw {
namespace {

class PanelBody : public QWidget {
public:
    explicit PanelBody(QSize preferred) : m_preferred(preferred) {}

    QSize sizeHint() const override { return m_preferred; }

private:
    QSize m_preferred;
};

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

Panel::Panel(const QString& name, const QString& title, QSize preferred)
    : QDockWidget(title), m_column(new QVBoxLayout) {
    setObjectName(name);
    // A floating panel would stay on screen over a playtest.
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    auto* body = new PanelBody(preferred);
    body->setObjectName("panelBody");
    body->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    setWidget(body);
}

void Panel::showEvent(QShowEvent* event) {
    QDockWidget::showEvent(event);
    setCloseIcon();
}

void Panel::setTitleBar(QWidget* bar) {
    setTitleBarWidget(bar);
    setCloseIcon();
}

// Qt gives the close button the base style's blurred icon, whatever the style sheet names.
void Panel::setCloseIcon() {
    if (auto* button = findChild<QAbstractButton*>("qt_dockwidget_closebutton"))
        button->setIcon(namedIcon("close"));
}

void Panel::bringForward() {
    show();
    raise();
}

bool Panel::isShowing() const {
    // Qt does not hide a dock that is behind another tab, but moves it out of the window.
    return isVisible() && geometry().right() >= 0;
}

void Panel::follow(const Document& document, const std::function<void()>& refresh) {
    const auto isStale = std::make_shared<bool>(false);
    connect(&document, &Document::changed, this, [this, isStale, refresh] {
        *isStale = !isShowing();
        if (!*isStale)
            refresh();
    });
    connect(this, &QDockWidget::visibilityChanged, this, [isStale, refresh](bool isInSight) {
        if (isInSight && std::exchange(*isStale, false))
            refresh();
    });
    refresh();
}

void addLocalActions(QWidget& widget, const QList<QAction*>& actions) {
    for (QAction* action : actions)
        action->setShortcutContext(Qt::WidgetShortcut);
    widget.addActions(actions);
    widget.setContextMenuPolicy(Qt::ActionsContextMenu);
    widget.installEventFilter(new LocalKeyFilter(&widget));
}

void cancelPanelDrag(const QWidget& page) {
    // Panels float only during a drag, and closing is the one way to end it.
    for (Panel* panel : page.findChildren<Panel*>()) {
        if (panel->isFloating()) {
            panel->close();
            panel->show();
        }
    }
}

} // namespace mw
