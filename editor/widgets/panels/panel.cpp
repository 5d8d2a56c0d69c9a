#include "editor/widgets/panels/panel.h"

#include <QBoxLayout>

namespace mw {

Panel::Panel(const QString& name, const QString& title) : QDockWidget(title), m_column(new QVBoxLayout) {
    setObjectName(name);
    // A floating panel would stay on screen over a playtest.
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    auto* body = new QWidget;
    body->setObjectName("panelBody");
    body->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    setWidget(body);
}

void Panel::bringForward() {
    show();
    raise();
}

} // namespace mw
