#include "editor/panels/panel.h"

#include "editor/document/document.h"
#include "editor/ui/look.h"

#include <QAbstractButton>
#include <QBoxLayout>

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

} // namespace mw
