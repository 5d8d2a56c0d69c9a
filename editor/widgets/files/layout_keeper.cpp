#include "editor/widgets/files/layout_keeper.h"

#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"

#include <QEvent>
#include <QMainWindow>

namespace mw {
namespace {

constexpr const char* panelLayoutKey = "window/panels";
/// Raise it when the set of panels changes, and older layouts are ignored.
constexpr int panelLayoutVersion = 3;

} // namespace

LayoutKeeper::LayoutKeeper(QMainWindow* page, std::function<void()> giveUsualSizes)
    : QObject(page), m_giveUsualSizes(std::move(giveUsualSizes)), m_page(page),
      m_reset(makeAction(this, "resetLayout", tr("&Reset Layout"), {},
                         tr("Puts the panels and the window's size back as they first were."))) {
    connect(m_reset, &QAction::triggered, this, [this, usual = page->saveState()] {
        m_page->restoreState(usual);
        m_giveUsualSizes();
        editorSettings().remove(panelLayoutKey);
    });
    if (!page->restoreState(editorSettings().value(panelLayoutKey).toByteArray(), panelLayoutVersion))
        page->installEventFilter(this);
}

bool LayoutKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        m_page->removeEventFilter(this);
        // A page is shown before its window has laid it out.
        QMetaObject::invokeMethod(this, m_giveUsualSizes, Qt::QueuedConnection);
    }
    return false;
}

void LayoutKeeper::save() const {
    editorSettings().setValue(panelLayoutKey, m_page->saveState(panelLayoutVersion));
}

} // namespace mw
