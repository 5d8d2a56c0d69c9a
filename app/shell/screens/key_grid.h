#pragma once

#include "app/play/input/key_bindings.h"
#include "app/play/input/menu_keys.h"

#include <QWidget>

#include <vector>

class QPushButton;

namespace mw {

/// The bindings as a grid of buttons. Press one, then the key or gamepad button that it should hold.
class KeyGrid : public QWidget, public PadListener, public LetterListener {
    Q_OBJECT

public:
    KeyGrid(const KeyBindings& keys, const PadBindings& buttons);

    void reset();
    void focusFirstSlot();
    bool takePress(PadId pad, PadButton button) override;
    bool takesLetters() const override { return m_awaited.has_value(); }

signals:
    void changed(const mw::KeyBindings& keys, const mw::PadBindings& buttons);
    /// What to do next, or what has just happened.
    void hintChanged(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct SlotButton {
        KeySlot slot;
        QPushButton* button;
    };

    static QString nameOf(KeyAction action);
    QPushButton* addSlotButton(KeySlot slot);
    void waitForInput(std::optional<KeySlot> slot);
    void capture(KeySlot slot, const QKeyEvent& event);
    void bind(KeySlot slot, Binding key);
    bool moveFocus(const QObject* from, int key);
    QString boundName(KeySlot slot) const;
    void refresh();

    KeyBindings m_keys;
    PadBindings m_buttons;
    std::vector<SlotButton> m_slotButtons;
    std::optional<KeySlot> m_awaited;
};

} // namespace mw
