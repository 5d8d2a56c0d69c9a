#include "app/shell/screens/screen.h"

#include "engine/render/user_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace mw {

void Screen::goBack() {
    if (m_back)
        m_back();
    else
        emit backRequested();
}

void Screen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        goBack();
    else
        QWidget::keyPressEvent(event);
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(legible(text));
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

void setRole(QLabel& label, const char* role) {
    label.setProperty("role", role);
    label.style()->polish(&label);
}

void letShrink(QWidget& widget, int leastHeight) {
    widget.setMinimumHeight(leastHeight);
    widget.setSizePolicy(widget.sizePolicy().horizontalPolicy(), QSizePolicy::Maximum);
}

QPushButton* addMenuButton(Screen& screen, QBoxLayout& layout, const char* name, const QString& text,
                           const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", "menu");
    letShrink(*button, 26);
    // Makes Enter press it, as Space does.
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    layout.addWidget(button);
    QObject::connect(button, &QPushButton::clicked, &screen, action);
    if (screen.focusProxy() == nullptr)
        screen.setFocusProxy(button);
    return button;
}

} // namespace mw
