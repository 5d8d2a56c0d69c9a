#pragma once

#include "app/play/settings.h"

#include <optional>

namespace mw {

/// One place in KeyBindings.
struct KeySlot {
    KeyAction action = KeyAction::Up;
    std::size_t column = 0;

    bool operator==(const KeySlot&) const = default;
};

Qt::Key keyAt(const KeyBindings& keys, KeySlot slot);
std::optional<KeySlot> findKey(const KeyBindings& keys, Qt::Key key);

/// Keys that the window and its menus need: Esc, Enter, Tab, the F-keys and the modifiers.
bool isReservedKey(Qt::Key key);
bool isChord(Qt::KeyboardModifiers modifiers);

/// Puts `key` in `slot`, or empties it for Qt::Key_unknown. A slot that had the key gets the old one in exchange.
/// Gives nothing if that would leave an action with no key.
std::optional<KeyBindings> rebound(KeyBindings keys, KeySlot slot, Qt::Key key);

} // namespace mw
