#include "app/play/input/key_bindings.h"

#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"
#include "engine/level/geometry.h"

#include <QKeyEvent>
#include <QStringList>

#include <algorithm>

namespace mw {

namespace {

Qt::Key placeOfBinding(Binding binding) {
    return binding.isPlace ? binding.key : Keyboard::instance().placeOf(binding.key);
}

} // namespace

Binding keyAt(const KeyBindings& keys, KeySlot slot) {
    return keys[ordinal(slot.action)][slot.column];
}

Binding bindingOf(const QKeyEvent& event) {
    const auto place = Keyboard::instance().placeOf(event);
    return {place.value_or(static_cast<Qt::Key>(event.key())), place.has_value()};
}

QString bindingName(Binding binding) {
    if (binding.key == Qt::Key_unknown)
        return {};
    return QKeySequence(Keyboard::instance().symbolAt(placeOfBinding(binding))).toString(QKeySequence::NativeText);
}

std::optional<KeySlot> findKey(const KeyBindings& keys, Binding wanted) {
    if (wanted.key == Qt::Key_unknown)
        return {};
    std::optional<KeySlot> found;
    for (std::size_t action = 0; action < keys.size(); ++action) {
        for (std::size_t column = 0; column < keys[action].size(); ++column) {
            const Binding bound = keys[action][column];
            if (placeOfBinding(bound) == placeOfBinding(wanted) && (!found || !bound.isPlace))
                found = KeySlot{static_cast<KeyAction>(action), column};
        }
    }
    return found;
}

std::optional<KeySlot> findKey(const KeyBindings& keys, const QKeyEvent& event) {
    const auto slot = findKey(keys, bindingOf(event));
    // A symbol that needs Shift has no place of its own.
    return slot ? slot : findKey(keys, Binding{static_cast<Qt::Key>(event.key())});
}

QKeyCombination freeShortcutFor(const KeyBindings& keys, Qt::Key key) {
    return QKeyCombination(findKey(keys, Binding{key}) ? Qt::ControlModifier : Qt::NoModifier, key);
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

std::optional<KeyBindings> rebound(KeyBindings keys, KeySlot slot, Binding key) {
    if (const auto holder = findKey(keys, key))
        keys[ordinal(holder->action)][holder->column] = keyAt(keys, slot);
    keys[ordinal(slot.action)][slot.column] = key;
    if (std::ranges::count(keys, std::array<Binding, 2>{}) > 0)
        return {};
    return keys;
}

QString padButtonName(PadButton button) {
    const std::array names{
        tr("A"),          tr("B"),          tr("X"),           tr("Y"),           tr("Select"),       tr("Guide"),
        tr("Start"),      tr("Left stick"), tr("Right stick"), tr("Left bumper"), tr("Right bumper"), tr("D-pad up"),
        tr("D-pad down"), tr("D-pad left"), tr("D-pad right")};
    return names[ordinal(button)];
}

std::optional<KeyAction> findButton(const PadBindings& buttons, PadButton button) {
    const auto found = std::ranges::find(buttons, button);
    return found != buttons.end() ? std::optional(static_cast<KeyAction>(found - buttons.begin())) : std::nullopt;
}

PadBindings rebound(PadBindings buttons, KeyAction action, PadButton button) {
    if (const auto holder = findButton(buttons, button))
        buttons[ordinal(*holder)] = buttons[ordinal(action)];
    buttons[ordinal(action)] = button;
    return buttons;
}

QString keyNameOf(const Settings& settings, KeyAction action) {
    const auto& keys = settings.keys[ordinal(action)];
    return bindingName(keys[0].key != Qt::Key_unknown ? keys[0] : keys[1]);
}

QKeySequence retryKeyOf(const Settings& settings) {
    return freeShortcutFor(settings.keys, Qt::Key_R);
}

QString keyHints(RunKind kind, const Settings& settings, const QKeySequence& lensKey, const Seating& seating) {
    const bool isOwnGame = RunSpec{.kind = kind}.isOwnGame();
    const QString lens = (isOwnGame ? tr("%1: lens (no score)") : tr("%1: lens")).arg(keyName(lensKey));
    if (kind == RunKind::Replay)
        return tr("Left, Right: skip") + '\n' + lens + '\n' + tr("Esc: leave the replay");
    const bool isPlaytest = kind == RunKind::Playtest;
    const auto name = [&](KeyAction action) { return keyNameOf(settings, action); };
    const auto second = [&](KeyAction action) { return bindingName(keyAt(settings.keys, {action, 1})); };
    QStringList hints;
    for (int seat = 0; const Controller& controller : seating)
        hints << tr("%1: %2").arg(seatName(seat++), controllerName(controller));
    if (seating.empty() && std::equal(settings.keys.begin(), settings.keys.begin() + 4, Settings().keys.begin()))
        hints << tr("Arrows or %1: steer")
                     .arg(second(KeyAction::Up) + second(KeyAction::Left) + second(KeyAction::Down) +
                          second(KeyAction::Right));
    else if (seating.empty())
        hints << tr("%1 %2 %3 %4: steer")
                     .arg(name(KeyAction::Up), name(KeyAction::Left), name(KeyAction::Down), name(KeyAction::Right));
    if (!name(KeyAction::Pause).isEmpty())
        hints << (isPlaytest ? tr("%1: menu") : tr("%1: pause")).arg(name(KeyAction::Pause));
    if (!name(KeyAction::Mute).isEmpty())
        hints << (settings.muted ? tr("%1: unmute") : tr("%1: mute")).arg(name(KeyAction::Mute));
    if (seating.empty())
        hints << lens;
    if (isOwnGame)
        hints << tr("%1: retry").arg(keyName(retryKeyOf(settings)));
    hints << (isPlaytest ? tr("Esc: back to the editor") : tr("Esc: menu"));
    return hints.join('\n');
}

} // namespace mw
