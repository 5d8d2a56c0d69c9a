#include "app/shell/screens/key_grid.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/keyboard.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace mw {

KeyGrid::KeyGrid(const KeyBindings& keys) : m_keys(keys) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 8, 14, 0);
    grid->setSpacing(8);
    for (int row = 0; row < std::ssize(keys); ++row) {
        const auto action = static_cast<KeyAction>(row);
        grid->addWidget(plainLabel(nameOf(action), "option"), row, 0);
        grid->addWidget(addCap({action, 0}), row, 1);
        grid->addWidget(addCap({action, 1}), row, 2);
    }
    followKeyboard(this, [this] { refresh(); });
}

QString KeyGrid::nameOf(KeyAction action) {
    const std::array names{tr("Steer up"),    tr("Steer left"), tr("Steer down"),
                           tr("Steer right"), tr("Pause"),      tr("Mute")};
    return names[static_cast<std::size_t>(action)];
}

QPushButton* KeyGrid::addCap(KeySlot slot) {
    auto* button = new QPushButton;
    button->setObjectName(QString("key%1").arg(m_caps.size()));
    button->setProperty("role", "key");
    button->setFixedSize(136, 36);
    button->setAutoDefault(true);
    button->setCheckable(true);
    button->setCursor(Qt::PointingHandCursor);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this,
            [this, slot](bool checked) { await(checked ? std::optional(slot) : std::nullopt); });
    m_caps.push_back({slot, button});
    return button;
}

void KeyGrid::reset() {
    m_keys = Settings().keys;
    await({});
    emit said(tr("The keys are back to their defaults."));
    emit changed(m_keys);
}

void KeyGrid::await(std::optional<KeySlot> slot) {
    m_awaited = slot;
    refresh();
    emit said(slot ? tr("Press a key for “%1”. Backspace clears it, and Esc cancels.").arg(nameOf(slot->action))
                   : QString());
}

void KeyGrid::refresh() {
    for (const auto& [slot, button] : m_caps) {
        const Binding key = keyAt(m_keys, slot);
        const QString bound = key.key == Qt::Key_unknown ? tr("None") : bindingName(key);
        QString text = slot == m_awaited ? tr("Press a key…") : bound;
        button->setAccessibleName(tr("%1, key %2: %3").arg(nameOf(slot.action)).arg(slot.column + 1).arg(text));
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
        await({});
    return false;
}

void KeyGrid::capture(KeySlot slot, const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    if (key == Qt::Key_Escape)
        await({});
    else if (isReservedKey(key) || isChord(event.modifiers()))
        emit said(tr("Enter, Tab, the F-keys and keys such as Ctrl are reserved. Press another, or Esc to cancel."));
    else
        bind(slot, key == Qt::Key_Backspace ? Binding{} : bindingOf(event));
}

void KeyGrid::bind(KeySlot slot, Binding key) {
    const KeyAction loser = findKey(m_keys, key).value_or(slot).action;
    const auto keys = rebound(m_keys, slot, key);
    if (!keys) {
        emit said(tr("That would leave “%1” with no key. Press another, or Esc to cancel.").arg(nameOf(loser)));
        return;
    }
    const Binding old = keyAt(m_keys, slot);
    m_keys = *keys;
    await({});
    if (loser != slot.action && old.key == Qt::Key_unknown)
        emit said(tr("%1 was taken from “%2”.").arg(bindingName(key), nameOf(loser)));
    else if (loser != slot.action)
        emit said(tr("%1 was in use, so “%2” now has %3.").arg(bindingName(key), nameOf(loser), bindingName(old)));
    emit changed(m_keys);
}

bool KeyGrid::moveFocus(const QObject* from, int key) {
    const auto at = std::ranges::find(m_caps, from, &Cap::button) - m_caps.begin();
    auto to = at ^ 1;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        to = at + (key == Qt::Key_Up ? -2 : 2);
    else if (key != Qt::Key_Left && key != Qt::Key_Right)
        return false;
    const auto last = std::ssize(m_caps) - 1;
    m_caps[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(to, 0, last))].button->setFocus();
    if (to < 0 || to > last)
        focusNextPrevChild(to > last);
    return true;
}

} // namespace mw
