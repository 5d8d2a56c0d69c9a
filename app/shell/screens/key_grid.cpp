#include "app/shell/screens/key_grid.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/keyboard.h"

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

} // namespace

KeyGrid::KeyGrid(const KeyBindings& keys, const PadBindings& buttons) : m_keys(keys), m_buttons(buttons) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 0, 4, 0);
    grid->setSpacing(5);
    grid->addWidget(plainLabel(tr("Keyboard"), "muted"), 0, 1, 1, 2, Qt::AlignCenter);
    grid->addWidget(plainLabel(tr("Gamepad"), "muted"), 0, slotsInRow, Qt::AlignCenter);
    for (int row = 0; row < std::ssize(keys); ++row) {
        const auto action = static_cast<KeyAction>(row);
        grid->addWidget(plainLabel(nameOf(action), "option"), row + 1, 0);
        for (int column = 0; column < slotsInRow; ++column)
            grid->addWidget(addSlotButton({action, static_cast<std::size_t>(column)}), row + 1, column + 1);
    }
    followKeyboard(this, [this] { refresh(); });
}

QString KeyGrid::nameOf(KeyAction action) {
    const std::array names{tr("Steer up"),    tr("Steer left"), tr("Steer down"),
                           tr("Steer right"), tr("Pause"),      tr("Mute")};
    return names[static_cast<std::size_t>(action)];
}

QPushButton* KeyGrid::addSlotButton(KeySlot slot) {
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

void KeyGrid::focusFirstSlot() {
    m_slotButtons.front().button->setFocus();
}

void KeyGrid::reset() {
    m_keys = Settings().keys;
    m_buttons = Settings().padButtons;
    waitForInput({});
    emit hintChanged(tr("The keys and buttons are back to their defaults."));
    emit changed(m_keys, m_buttons);
}

void KeyGrid::waitForInput(std::optional<KeySlot> slot) {
    m_awaited = slot;
    refresh();
    if (!slot)
        emit hintChanged({});
    else if (slot->column == padColumn)
        emit hintChanged(
            tr("Press a gamepad button for “%1”. Esc, or the button that it has, cancels.").arg(nameOf(slot->action)));
    else
        emit hintChanged(tr("Press a key for “%1”. Backspace clears it, and Esc cancels.").arg(nameOf(slot->action)));
}

QString KeyGrid::boundName(KeySlot slot) const {
    if (slot.column == padColumn)
        return slot == m_awaited ? tr("Press one…") : padButtonName(m_buttons[ordinal(slot.action)]);
    if (slot == m_awaited)
        return tr("Press a key…");
    const Binding key = keyAt(m_keys, slot);
    return key.key == Qt::Key_unknown ? tr("None") : bindingName(key);
}

void KeyGrid::refresh() {
    for (const auto& [slot, button] : m_slotButtons) {
        QString text = boundName(slot);
        button->setAccessibleName(slot.column == padColumn
                                      ? tr("%1, gamepad: %2").arg(nameOf(slot.action), text)
                                      : tr("%1, key %2: %3").arg(nameOf(slot.action)).arg(slot.column + 1).arg(text));
        button->setText(text.replace('&', "&&"));
        button->setChecked(slot == m_awaited);
    }
}

bool KeyGrid::eventFilter(QObject* watched, QEvent* event) {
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

void KeyGrid::capture(KeySlot slot, const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    if (key == Qt::Key_Escape)
        waitForInput({});
    else if (slot.column == padColumn)
        waitForInput(slot);
    else if (isReservedKey(key) || isChord(event.modifiers()))
        emit hintChanged(
            tr("Enter, Tab, the F-keys and keys such as Ctrl are reserved. Press another, or Esc to cancel."));
    else
        bind(slot, key == Qt::Key_Backspace ? Binding{} : bindingOf(event));
}

void KeyGrid::bind(KeySlot slot, Binding key) {
    const KeyAction previousOwner = findKey(m_keys, key).value_or(slot).action;
    const auto keys = rebound(m_keys, slot, key);
    if (!keys) {
        emit hintChanged(
            tr("That would leave “%1” with no key. Press another, or Esc to cancel.").arg(nameOf(previousOwner)));
        return;
    }
    const Binding old = keyAt(m_keys, slot);
    m_keys = *keys;
    waitForInput({});
    if (previousOwner != slot.action && old.key == Qt::Key_unknown)
        emit hintChanged(tr("%1 was taken from “%2”.").arg(bindingName(key), nameOf(previousOwner)));
    else if (previousOwner != slot.action)
        emit hintChanged(
            tr("%1 was in use, so “%2” now has %3.").arg(bindingName(key), nameOf(previousOwner), bindingName(old)));
    emit changed(m_keys, m_buttons);
}

bool KeyGrid::takePress(PadId, PadButton button) {
    if (!m_awaited || m_awaited->column != padColumn)
        return false;
    const KeyAction action = m_awaited->action;
    const KeyAction previousOwner = findButton(m_buttons, button).value_or(action);
    m_buttons = rebound(m_buttons, action, button);
    waitForInput({});
    if (previousOwner != action)
        emit hintChanged(
            tr("%1 was in use, so “%2” now has %3.")
                .arg(padButtonName(button), nameOf(previousOwner), padButtonName(m_buttons[ordinal(previousOwner)])));
    emit changed(m_keys, m_buttons);
    return true;
}

bool KeyGrid::moveFocus(const QObject* from, int key) {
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

} // namespace mw
