#include "editor/panels/panel.h"

#include "editor/document/document.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QEvent>
#include <QKeyEvent>
#include <QMainWindow>
#include <QTabBar>

#include <algorithm>
#include <memory>
#include <utility>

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

Panel::Panel(const QString& name, const QString& title, QSize preferred) : QDockWidget(title) {
    setObjectName(name);
    // A floating panel would stay on screen over a playtest.
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    auto* body = makeNamed<PanelBody>("panelBody", preferred);
    m_column = makeColumn(body, {}, noMargins, 0);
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

QAction* Panel::makeCommand(const QString& name, const QString& icon, const QString& text,
                            const QList<QKeySequence>& keys, const QString& help, const std::function<void()>& act) {
    QAction* command = makeAction(this, name, text, keys, help, act);
    command->setIcon(namedIcon(icon));
    return command;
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

namespace {

/// Enough for a title and a short table.
constexpr int leastApartHeight = 190;

void focusPanel(Panel& panel) {
    if (panel.focusProxy() != nullptr)
        return panel.setFocus();
    for (QWidget* control : panel.widget()->findChildren<QWidget*>())
        if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0)
            return control->setFocus();
}

/// A panel behind another tab still takes keys, so the focus must never rest there.
void keepFocusInSight(Panel* panel, QMainWindow* window) {
    QObject::connect(qApp, &QApplication::focusChanged, panel, [panel](QWidget* /*old*/, QWidget* now) {
        if (panel->isVisible() && !panel->isShowing() && panel->isAncestorOf(now))
            panel->raise();
    });
    QObject::connect(panel, &QDockWidget::visibilityChanged, window, [panel, window](bool isInSight) {
        if (!isInSight && panel->isVisible() && panel->isAncestorOf(QApplication::focusWidget()))
            window->setFocus();
    });
}

/// The bar that holds the panel's tab, and its place there. Qt marks each tab with its dock's address.
std::pair<QTabBar*, int> tabOf(const Panel& panel, const QMainWindow& window) {
    QList<QTabBar*> bars = window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
    std::ranges::reverse(bars); // Newer Qt keeps a bar that it has replaced for a while.
    for (QTabBar* bar : bars)
        for (int place = 0; bar->isVisible() && place < bar->count(); ++place)
            if (bar->tabData(place).value<quintptr>() == reinterpret_cast<quintptr>(&panel))
                return {bar, place};
    return {};
}

} // namespace

PanelTabs::PanelTabs(QMainWindow& window)
    : m_window(window), m_apart(makeAction(&window, "standApart", tr("Keep Analysis in Sight"), {tr("Ctrl+8")},
                                           tr("Shows it together with whichever tab is in front."))) {
    m_apart->setIconText(tr("Keep in sight"));
    m_apart->setCheckable(true);
}

void PanelTabs::addBelow(Panel* panel) {
    m_below = panel;
    m_window.addDockWidget(Qt::RightDockWidgetArea, panel);
}

void PanelTabs::giveUsualSizes() {
    const int height = m_window.centralWidget()->height();
    m_window.resizeDocks({m_first}, {m_first->sizeHint().width()}, Qt::Horizontal);
    m_window.resizeDocks({m_first, m_below}, {height * 3 / 4, height / 4}, Qt::Vertical);
}

void PanelTabs::leadWithFirstTab() {
    if (const auto [bar, place] = tabOf(*m_first, m_window); bar != nullptr)
        bar->moveTab(place, 0);
}

void PanelTabs::add(Panel* panel) {
    if (m_first == nullptr) {
        m_first = panel;
        m_window.addDockWidget(Qt::RightDockWidgetArea, panel);
    } else {
        m_window.tabifyDockWidget(m_first, panel);
        m_first->raise();
    }
    // No title bar: the tab names the panel.
    panel->setTitleBarWidget(new QWidget);
    keepFocusInSight(panel, &m_window);

    auto* show = makeAction(panel, "show_" + panel->objectName(), panel->windowTitle(),
                            {Panel::tr("Ctrl+%1").arg(m_actions.size() + 1)}, Panel::tr("Brings this tab forward."));
    QObject::connect(show, &QAction::triggered, panel, [panel] {
        panel->bringForward();
        focusPanel(*panel);
    });
    m_actions << show;
    panel->setAccessibleName(show->text());
    panel->installEventFilter(this);
    connect(panel, &QDockWidget::visibilityChanged, this, &PanelTabs::fitNames, Qt::QueuedConnection);
}

void PanelTabs::fitNames() {
    constexpr int padding = 12;
    int needed = 0;
    QTabBar* bar = tabOf(*m_first, m_window).first;
    for (const QAction* show : std::as_const(m_actions))
        needed += bar != nullptr ? bar->fontMetrics().horizontalAdvance(show->text()) + padding : 0;
    const bool isNarrow = bar != nullptr && needed > bar->width();
    const QString style = isNarrow ? "QTabBar::tab:!selected { padding: 7px 0 7px 4px }" : "";
    if (bar != nullptr && style != bar->styleSheet())
        bar->setStyleSheet(style);
    for (const QAction* show : std::as_const(m_actions)) {
        auto* panel = static_cast<Panel*>(show->parent());
        const auto [own, place] = tabOf(*panel, m_window);
        const bool isNamed = !isNarrow || own != bar || place == bar->currentIndex();
        // Qt copies the title to the tab whenever it lays the docks out.
        panel->setWindowTitle(isNamed ? show->text() : QString());
        if (own == nullptr)
            continue;
        own->setTabText(place, panel->windowTitle());
        own->setTabIcon(place, isNamed ? QIcon() : namedIcon(panel->objectName()));
        own->setTabToolTip(place, show->text());
        own->setAccessibleTabName(place, show->text());
    }
}

void PanelTabs::addDetachable(Panel* panel) {
    add(panel);
    m_detachable = panel;
    connect(this, &PanelTabs::placed, this, &PanelTabs::followLayout);
    connect(m_apart, &QAction::toggled, panel,
            [panel, blank = panel->titleBarWidget()](bool isApart) { panel->setTitleBar(isApart ? nullptr : blank); });
    connect(m_apart, &QAction::triggered, this, &PanelTabs::place);
    connect(panel, &QDockWidget::dockLocationChanged, this, &PanelTabs::followLayout, Qt::QueuedConnection);
}

void PanelTabs::followLayout() {
    if (m_window.isVisible())
        m_apart->setChecked(!m_window.tabifiedDockWidgets(m_first).contains(m_detachable));
}

void PanelTabs::place(bool isApart) {
    cancelPanelDrag(m_window);
    const QList<QDockWidget*> tabs = m_window.tabifiedDockWidgets(m_first);
    QDockWidget* inFront = m_first;
    for (QDockWidget* tab : tabs)
        if (const auto* panel = qobject_cast<Panel*>(tab); panel != m_detachable && panel->isShowing())
            inFront = tab;
    if (isApart) {
        // Qt cannot split a group of tabs, so the panel joins the foot of their column, and the others there move below
        // it.
        const Qt::DockWidgetArea area = m_window.dockWidgetArea(m_first);
        const int width = inFront->width();
        const int height = inFront->height();
        m_window.addDockWidget(area, m_detachable, Qt::Vertical);
        for (Panel* other : m_window.findChildren<Panel*>())
            if (other != m_first && !tabs.contains(other) && m_window.dockWidgetArea(other) == area)
                m_window.addDockWidget(area, other, Qt::Vertical);
        m_window.resizeDocks({inFront}, {width}, Qt::Horizontal);
        const int share = std::max(height * 2 / 5, std::min(leastApartHeight, height / 2));
        m_window.resizeDocks({inFront, m_detachable}, {height - share, share}, Qt::Vertical);
    } else {
        m_window.tabifyDockWidget(m_first, m_detachable);
    }
    inFront->raise();
}

bool PanelTabs::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &PanelTabs::fitNames, Qt::QueuedConnection);
    if (watched != m_detachable || event->type() != QEvent::Close || !m_apart->isChecked())
        return false;
    event->ignore();
    m_apart->trigger();
    return true;
}

} // namespace mw
