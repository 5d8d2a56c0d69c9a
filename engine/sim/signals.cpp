#include "engine/sim/signals.h"

namespace mw {
namespace {

void flipSignal(GameState& state, Signal signal) {
    state.signalsOn = state.signalsOn.flipped(signal);
    state.signalChangedAt[ordinal(signal)] = state.tick;
}

} // namespace

void touchSource(Tile entered, GameState& state, Events& events) {
    if (signalsAfter(state.signalsOn, entered) == state.signalsOn)
        return;
    flipSignal(state, *sourceOf(entered));
    events.add(keyOf(entered) ? Event::KeyTaken : Event::SignalFlipped);
}

void beatPulses(const Rules& rules, GameState& state, Events& events) {
    if (rules.pulseBeat == 0 || state.lifeTicks % rules.pulseBeat != 0) [[likely]]
        return;
    for (const Signal signal : allSignals) {
        if (const Ticks period = rules.pulse[ordinal(signal)]; period > 0 && state.lifeTicks % period == 0) {
            flipSignal(state, signal);
            events.add(Event::SignalFlipped);
        }
    }
}

Ticks ticksUntilPulse(const Rules& rules, const GameState& state, Signal signal) {
    const Ticks period = rules.pulse[ordinal(signal)];
    return period > 0 ? period - state.lifeTicks % period : 0;
}

} // namespace mw
