#include "editor/widgets/panels/panel_tabs.h"

#include "editor/ui/controls.h"
#include "editor/widgets/panels/panel.h"

#include <QApplication>
#include <QMainWindow>

namespace mw {
namespace {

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

} // namespace

void PanelTabs::leaveRoomBelow(Panel* below) {
    const int height = m_window.centralWidget()->height();
    m_window.resizeDocks({m_first}, {m_first->sizeHint().width()}, Qt::Horizontal);
    m_window.resizeDocks({m_first, below}, {height * 3 / 4, height / 4}, Qt::Vertical);
}

void PanelTabs::add(Panel* panel) {
    if (m_first == nullptr) {
        m_first = panel;
        m_window.addDockWidget(Qt::RightDockWidgetArea, panel);
    } else {
        m_window.tabifyDockWidget(m_first, panel);
        m_first->raise();
    }
    // Its tab names it already.
    panel->setTitleBarWidget(new QWidget);
    keepFocusInSight(panel, &m_window);

    auto* show = makeAction(panel, "show_" + panel->objectName(), panel->windowTitle(),
                            {Panel::tr("Ctrl+%1").arg(m_actions.size() + 1)}, Panel::tr("Brings this tab forward."));
    QObject::connect(show, &QAction::triggered, panel, [panel] {
        panel->bringForward();
        focusPanel(*panel);
    });
    m_actions << show;
}

} // namespace mw
