#pragma once

#include <QObject>
#include <QTimer>

class QWidget;

namespace mw {

/// Keeps the keys of a game that has just ended from a screen, until the player's hands have rested for a moment.
class KeyGuard : public QObject {
    Q_OBJECT

public:
    /// Make it once the screen has all its widgets. `prompt`, if any, shows when the keys start to count.
    explicit KeyGuard(QWidget& screen, QWidget* prompt = nullptr);

    bool isUp() const { return m_rest.isActive(); }
    void lift();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_rest;
    QWidget* m_prompt;
};

} // namespace mw
