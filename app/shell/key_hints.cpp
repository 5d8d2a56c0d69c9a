#include "app/shell/key_hints.h"

#include "app/play/input/key_bindings.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"

#include <QStringList>

#include <algorithm>

namespace mw {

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
