#include "app/shell/screens/key_guard.h"

#include <QKeyEvent>
#include <QWidget>

#include <chrono>

namespace mw {

KeyGuard::KeyGuard(QWidget& screen, QWidget* prompt) : QObject(&screen), m_prompt(prompt) {
    screen.installEventFilter(this);
    for (QWidget* widget : screen.findChildren<QWidget*>())
        widget->installEventFilter(this);
    if (prompt != nullptr) {
        QSizePolicy policy = prompt->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        prompt->setSizePolicy(policy);
        prompt->hide();
    }
    connect(&m_rest, &QTimer::timeout, this, &KeyGuard::lift);
    m_rest.start(std::chrono::milliseconds(800));
}

void KeyGuard::lift() {
    m_rest.stop();
    if (m_prompt != nullptr)
        m_prompt->show();
}

bool KeyGuard::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !isUp())
        return false;
    m_rest.start();
    return true;
}

} // namespace mw
