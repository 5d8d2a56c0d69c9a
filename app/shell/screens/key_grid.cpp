#include "app/play/input/key_bindings.h"
#include "app/play/input/menu_keys.h"
#include "app/shell/screens/menus.h"
#include "app/shell/screens/screen.h"
#include "editor/ui/controls.h"
#include "engine/formats/translate.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace mw {
namespace {

/// After the two keys.
constexpr std::size_t padColumn = 2;
constexpr int slotsInRow = 3;

QString keyActionName(KeyAction action) {
    const std::array names{mw::tr("Steer up"),    mw::tr("Steer left"), mw::tr("Steer down"),
                           mw::tr("Steer right"), mw::tr("Pause"),      mw::tr("Mute")};
    return names[ordinal(action)];
}

class KeyGrid : public QWidget, public PadListener, public LetterListener {
public:
    KeyGrid(Screen& screen, Profile& profile) : m_profile(profile) {
        auto* grid = new QGridLayout;
        QBoxLayout* lines = makeColumn(this, {grid, m_hint}, noMargins, 2);
        m_hint->setFixedHeight(48);
        grid->setContentsMargins(4, 0, 4, 0);
        grid->setSpacing(5);
        grid->addWidget(plainLabel(mw::tr("Keyboard"), "muted"), 0, 1, 1, 2, Qt::AlignCenter);
        grid->addWidget(plainLabel(mw::tr("Gamepad"), "muted"), 0, slotsInRow, Qt::AlignCenter);
        for (int row = 0; row < std::ssize(profile.settings().keys); ++row) {
            const auto action = static_cast<KeyAction>(row);
            grid->addWidget(plainLabel(keyActionName(action), "option"), row + 1, 0);
            for (int column = 0; column < slotsInRow; ++column)
                grid->addWidget(addSlotButton({action, static_cast<std::size_t>(column)}), row + 1, column + 1);
        }
        addMenuButton(screen, *lines, "resetKeys", mw::tr("Reset to defaults"), [this] {
            m_profile.setSetting(&Settings::keys, Settings().keys);
            m_profile.setSetting(&Settings::padButtons, Settings().padButtons);
            waitForInput({});
            m_hint->setText(mw::tr("The keys and buttons are back to their defaults."));
        });
        setFocusProxy(m_slotButtons.front().button);
        waitForInput({});
        followKeyboard(this, [this] { refresh(); });
    }

    bool takePress(PadId, PadButton button) override {
        if (!m_awaited || m_awaited->column != padColumn)
            return false;
        const KeyAction action = m_awaited->action;
        const PadBindings& buttons = m_profile.settings().padButtons;
        const KeyAction previousOwner = findButton(buttons, button).value_or(action);
        m_profile.setSetting(&Settings::padButtons, rebound(buttons, action, button));
        waitForInput({});
        if (previousOwner != action)
            m_hint->setText(mw::tr("%1 was in use, so “%2” now has %3.")
                                .arg(padButtonName(button), keyActionName(previousOwner),
                                     padButtonName(buttons[ordinal(previousOwner)])));
        return true;
    }

    bool takesLetters() const override { return m_awaited.has_value(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::KeyPress) {
            const auto& key = static_cast<QKeyEvent&>(*event);
            if (!m_awaited)
                return moveFocus(watched, key.key());
            if (!key.isAutoRepeat())
                capture(*m_awaited, key);
            return true;
        }
        if (m_awaited && event->type() == QEvent::ShortcutOverride)
            event->accept();
        else if (m_awaited && event->type() == QEvent::FocusOut)
            waitForInput({});
        return false;
    }

private:
    struct SlotButton {
        KeySlot slot;
        QPushButton* button;
    };

    QPushButton* addSlotButton(KeySlot slot) {
        auto* button = new QPushButton;
        button->setObjectName(slot.column == padColumn
                                  ? QString("pad%1").arg(ordinal(slot.action))
                                  : QString("key%1").arg(ordinal(slot.action) * padColumn + slot.column));
        button->setProperty("role", "key");
        button->setFixedSize(118, 32);
        button->setAutoDefault(true);
        button->setCheckable(true);
        button->setCursor(Qt::PointingHandCursor);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this,
                [this, slot](bool checked) { waitForInput(checked ? std::optional(slot) : std::nullopt); });
        m_slotButtons.push_back({slot, button});
        return button;
    }

    void waitForInput(std::optional<KeySlot> slot) {
        m_awaited = slot;
        refresh();
        if (!slot)
            m_hint->setText(mw::tr("Each action can have two keys and a gamepad button. Choose one to change it."));
        else if (slot->column == padColumn)
            m_hint->setText(mw::tr("Press a gamepad button for “%1”. Esc, or the button that it has, cancels.")
                                .arg(keyActionName(slot->action)));
        else
            m_hint->setText(
                mw::tr("Press a key for “%1”. Backspace clears it, and Esc cancels.").arg(keyActionName(slot->action)));
    }

    void capture(KeySlot slot, const QKeyEvent& event) {
        const auto key = static_cast<Qt::Key>(event.key());
        if (key == Qt::Key_Escape)
            waitForInput({});
        else if (slot.column == padColumn)
            waitForInput(slot);
        else if (isReservedKey(key) || isChord(event.modifiers()))
            m_hint->setText(
                mw::tr("Enter, Tab, the F-keys and keys such as Ctrl are reserved. Press another, or Esc to cancel."));
        else
            bind(slot, key == Qt::Key_Backspace ? Binding{} : bindingOf(event));
    }

    void bind(KeySlot slot, Binding key) {
        const KeyAction previousOwner = findKey(m_profile.settings().keys, key).value_or(slot).action;
        const auto keys = rebound(m_profile.settings().keys, slot, key);
        if (!keys) {
            m_hint->setText(mw::tr("That would leave “%1” with no key. Press another, or Esc to cancel.")
                                .arg(keyActionName(previousOwner)));
            return;
        }
        const Binding old = keyAt(m_profile.settings().keys, slot);
        m_profile.setSetting(&Settings::keys, *keys);
        waitForInput({});
        if (previousOwner != slot.action && old.key == Qt::Key_unknown)
            m_hint->setText(mw::tr("%1 was taken from “%2”.").arg(bindingName(key), keyActionName(previousOwner)));
        else if (previousOwner != slot.action)
            m_hint->setText(mw::tr("%1 was in use, so “%2” now has %3.")
                                .arg(bindingName(key), keyActionName(previousOwner), bindingName(old)));
    }

    bool moveFocus(const QObject* from, int key) {
        const auto at = std::ranges::find(m_slotButtons, from, &SlotButton::button) - m_slotButtons.begin();
        auto to = at - at % slotsInRow + (at + (key == Qt::Key_Left ? slotsInRow - 1 : 1)) % slotsInRow;
        if (key == Qt::Key_Up || key == Qt::Key_Down)
            to = at + (key == Qt::Key_Up ? -slotsInRow : slotsInRow);
        else if (key != Qt::Key_Left && key != Qt::Key_Right)
            return false;
        const auto last = std::ssize(m_slotButtons) - 1;
        m_slotButtons[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(to, 0, last))].button->setFocus();
        if (to < 0 || to > last)
            focusNextPrevChild(to > last);
        return true;
    }

    QString boundName(KeySlot slot) const {
        if (slot.column == padColumn)
            return slot == m_awaited ? mw::tr("Press one…")
                                     : padButtonName(m_profile.settings().padButtons[ordinal(slot.action)]);
        if (slot == m_awaited)
            return mw::tr("Press a key…");
        const Binding key = keyAt(m_profile.settings().keys, slot);
        return key.key == Qt::Key_unknown ? mw::tr("None") : bindingName(key);
    }

    void refresh() {
        for (const auto& [slot, button] : m_slotButtons) {
            QString text = boundName(slot);
            button->setAccessibleName(
                slot.column == padColumn
                    ? mw::tr("%1, gamepad: %2").arg(keyActionName(slot.action), text)
                    : mw::tr("%1, key %2: %3").arg(keyActionName(slot.action)).arg(slot.column + 1).arg(text));
            button->setText(text.replace('&', "&&"));
            button->setChecked(slot == m_awaited);
        }
    }

    Profile& m_profile;
    /// What to do next, or what has just happened.
    QLabel* m_hint = centeredLabel({}, "muted");
    std::vector<SlotButton> m_slotButtons;
    std::optional<KeySlot> m_awaited;
};

} // namespace

QWidget* makeKeyGrid(Screen& screen, Profile& profile) {
    return new KeyGrid(screen, profile);
}

} // namespace mw
