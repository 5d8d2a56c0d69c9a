#include "editor/widgets/panels/panel.h"

#include <QBoxLayout>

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

void Panel::bringForward() {
    show();
    raise();
}

} // namespace mw
