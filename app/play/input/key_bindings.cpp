#include "app/play/input/key_bindings.h"

#include "engine/level/geometry.h"

#include <algorithm>

namespace mw {

Qt::Key keyAt(const KeyBindings& keys, KeySlot slot) {
    return keys[ordinal(slot.action)][slot.column];
}

std::optional<KeySlot> findKey(const KeyBindings& keys, Qt::Key key) {
    if (key == Qt::Key_unknown)
        return {};
    for (std::size_t action = 0; action < keys.size(); ++action)
        for (std::size_t column = 0; column < keys[action].size(); ++column)
            if (keys[action][column] == key)
                return KeySlot{static_cast<KeyAction>(action), column};
    return {};
}

bool isReservedKey(Qt::Key key) {
    constexpr std::array reserved{Qt::Key_Escape,  Qt::Key_Return,  Qt::Key_Enter,    Qt::Key_Tab,     Qt::Key_Backtab,
                                  Qt::Key_Shift,   Qt::Key_Control, Qt::Key_Alt,      Qt::Key_AltGr,   Qt::Key_Meta,
                                  Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_CapsLock, Qt::Key_NumLock, Qt::Key_unknown};
    return key == 0 || (key >= Qt::Key_F1 && key <= Qt::Key_F35) || std::ranges::count(reserved, key) > 0;
}

bool isChord(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

std::optional<KeyBindings> rebound(KeyBindings keys, KeySlot slot, Qt::Key key) {
    if (const auto holder = findKey(keys, key))
        keys[ordinal(holder->action)][holder->column] = keyAt(keys, slot);
    keys[ordinal(slot.action)][slot.column] = key;
    if (std::ranges::count(keys, std::array{Qt::Key_unknown, Qt::Key_unknown}) > 0)
        return {};
    return keys;
}

} // namespace mw
