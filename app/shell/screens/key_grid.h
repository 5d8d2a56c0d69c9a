#pragma once

#include "app/play/input/key_bindings.h"

#include <QWidget>

#include <vector>

class QPushButton;

namespace mw {

/// The key bindings as a grid of buttons. Press one, then the key that it should hold.
class KeyGrid : public QWidget {
    Q_OBJECT

public:
    explicit KeyGrid(const KeyBindings& keys);

    void reset();

signals:
    void changed(const mw::KeyBindings& keys);
    /// What to do next, or what has just happened.
    void said(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Cap {
        KeySlot slot;
        QPushButton* button;
    };

    static QString nameOf(KeyAction action);
    QPushButton* addCap(KeySlot slot);
    void await(std::optional<KeySlot> slot);
    void capture(KeySlot slot, const QKeyEvent& event);
    void bind(KeySlot slot, Binding key);
    bool moveFocus(const QObject* from, int key);
    void refresh();

    KeyBindings m_keys;
    std::vector<Cap> m_caps;
    std::optional<KeySlot> m_awaited;
};

} // namespace mw
