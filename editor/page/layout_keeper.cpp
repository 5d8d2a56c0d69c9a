#include "editor/page/layout_keeper.h"

#include "editor/panels/panel.h"
#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"

#include <QEvent>
#include <QMainWindow>

#include <algorithm>

namespace mw {
namespace {

constexpr const char* panelLayoutKey = "window/layout";
constexpr const char* release1LayoutKey = "window/panels";
/// Raise it when the set of panels changes, and older layouts are ignored.
constexpr int panelLayoutVersion = 3;

} // namespace

LayoutKeeper::LayoutKeeper(QMainWindow* page, std::function<void()> giveUsualSizes)
    : QObject(page), m_giveUsualSizes(std::move(giveUsualSizes)), m_page(page),
      m_reset(makeAction(this, "resetLayout", tr("&Reset Layout"), {},
                         tr("Puts the panels and the window's size back as they first were."))) {
    // A panel that glides into place still counts as dragged.
    page->setAnimated(false);
    connect(m_reset, &QAction::triggered, this, [this, usual = page->saveState()] {
        cancelPanelDrag(*m_page);
        m_page->restoreState(usual);
        m_giveUsualSizes();
        editorSettings().remove(panelLayoutKey);
        editorSettings().remove(release1LayoutKey);
        emit restored();
    });
    m_mayBeSqueezed = !editorSettings().contains(panelLayoutKey);
    m_saved = editorSettings().value(m_mayBeSqueezed ? release1LayoutKey : panelLayoutKey).toByteArray();
    if (!page->restoreState(m_saved, panelLayoutVersion))
        m_saved.clear();
    page->installEventFilter(this);
}

// Qt squeezes the panels into whatever size the page has, and never gives the room back. That size is final only
// when the page is painted: a window that opens maximized has had another before.
bool LayoutKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        m_wasSeen = true;
        m_page->removeEventFilter(this);
    } else if ((event->type() == QEvent::Show || event->type() == QEvent::Resize) && m_page->isVisible()) {
        fitToPage();
        emit restored();
    }
    return false;
}

void LayoutKeeper::fitToPage() {
    if (m_saved.isEmpty()) {
        m_giveUsualSizes();
        return;
    }
    // Opening a file may have brought a tab forward already.
    QList<Panel*> inFront = m_page->findChildren<Panel*>();
    inFront.removeIf([](const Panel* panel) { return !panel->isShowing(); });
    QWidget* focused = m_page->focusWidget();
    m_page->restoreState(m_saved, panelLayoutVersion);
    for (Panel* panel : inFront)
        panel->bringForward();
    if (focused != nullptr)
        focused->setFocus();
    const auto isSqueezed = [this](Panel* panel) {
        return !m_page->tabifiedDockWidgets(panel).isEmpty() && panel->width() < panel->sizeHint().width();
    };
    if (m_mayBeSqueezed && std::ranges::any_of(inFront, isSqueezed))
        m_giveUsualSizes();
}

void LayoutKeeper::save() const {
    cancelPanelDrag(*m_page);
    if (m_wasSeen)
        editorSettings().setValue(panelLayoutKey, m_page->saveState(panelLayoutVersion));
}

} // namespace mw
