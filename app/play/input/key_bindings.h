#pragma once

#include "app/play/input/seats.h"
#include "app/play/settings.h"

#include <QKeySequence>

#include <optional>

namespace mw {

/// One place in KeyBindings.
struct KeySlot {
    KeyAction action = KeyAction::Up;
    std::size_t column = 0;

    bool operator==(const KeySlot&) const = default;
};

Binding keyAt(const KeyBindings& keys, KeySlot slot);
/// By its place where it has one, so that it outlasts a change of layout.
Binding bindingOf(const QKeyEvent& event);
/// As the user's keyboard names it. Empty for no key.
QString bindingName(Binding binding);
/// The slot that the same key of the keyboard works. One bound by its symbol wins over one bound by its place.
std::optional<KeySlot> findKey(const KeyBindings& keys, Binding wanted);
std::optional<KeySlot> findKey(const KeyBindings& keys, const QKeyEvent& event);
/// The shortcut for a fixed key such as L: the key alone, or Ctrl with it if the player has bound it.
QKeyCombination freeShortcutFor(const KeyBindings& keys, Qt::Key key);

/// Keys that the window and its menus need: Esc, Enter, Tab, the F-keys and the modifiers.
bool isReservedKey(Qt::Key key);
bool isChord(Qt::KeyboardModifiers modifiers);

/// Puts `key` in `slot`, or empties it for Qt::Key_unknown. A slot that had the key gets the old one in exchange.
/// Gives nothing if that would leave an action with no key.
std::optional<KeyBindings> rebound(KeyBindings keys, KeySlot slot, Binding key);

QString padButtonName(PadButton button);
std::optional<KeyAction> findButton(const PadBindings& buttons, PadButton button);
/// An action that had the button gets the old one in exchange.
PadBindings rebound(PadBindings buttons, KeyAction action, PadButton button);

/// The first key that is bound to the action; empty if there is none.
QString keyNameOf(const Settings& settings, KeyAction action);
QKeySequence retryKeyOf(const Settings& settings);

/// The keys worth knowing in a game, a line each.
QString keyHints(RunKind kind, const Settings& settings, const QKeySequence& lensKey, const Seating& seating = {});

} // namespace mw
