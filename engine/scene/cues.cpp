#include "engine/scene/cues.h"

#include "engine/scene/moments.h"
#include "engine/sim/view.h"

#include <algorithm>
#include <array>

namespace mw {

namespace {

bool movesGate(const Maze& maze, SignalSet before, SignalSet now) {
    return std::ranges::any_of(allSignals, [&](Signal letter) {
        return now.has(letter) && !before.has(letter) && signalsIn(maze, gateOf).has(letter);
    });
}

/// Of the switch that was pressed or the pulse that came, or the tick before a pulse.
std::optional<Sound> signalSoundOf(const Stage& stage, const GameState& previous, const GameState& state) {
    for (const Signal letter : allSignals) {
        const bool isOn = state.signalsOn.has(letter);
        const bool flips = isOn != previous.signalsOn.has(letter);
        const Ticks untilPulse = ticksUntilPulse(stage.rules, state, letter);
        const auto presses = [&](const Player& player) {
            return !player.isDown() && switchOf(stage.board->square(player.tile).tile) == letter;
        };
        if (flips && std::ranges::any_of(state.players(), presses))
            return isOn ? Sound::SwitchOn : Sound::SwitchOff;
        if (untilPulse > 0 && (flips || untilPulse == ticksPerSecond / 2))
            return flips ? Sound::Pulse : Sound::PulseComing;
    }
    return std::nullopt;
}

/// Five warnings, in step with the ghosts' flashes. They come in rounds that have fewer flashes too.
bool warnsOfFrightsEnd(const GameState& previous, const GameState& state) {
    constexpr Ticks gap = 2 * flashColorTicks;
    return state.frightLeft < previous.frightLeft && state.frightLeft > 0 && state.frightLeft <= 5 * gap &&
           state.frightLeft % gap == 0 && std::ranges::any_of(state.ghosts(), &Ghost::frightened);
}

bool endsFright(const GameState& previous, const GameState& state) {
    return state.phase == Phase::Play && previous.frightLeft == 1 && state.frightLeft == 0 &&
           std::ranges::any_of(previous.ghosts(), &Ghost::frightened);
}

/// With the banner's 3, 2 and 1.
bool countsDown(const GameState& previous, const GameState& state) {
    return previous.phase == Phase::Ready && state.phase == Phase::Ready && previous.phaseLeft % (readyTicks / 3) == 0;
}

} // namespace

std::vector<Sound> effectsFor(const Stage& stage, const GameState& previous, const GameState& state, Events events) {
    const int comboStep = state.combo.multiplier() - 1;
    const std::pair<Event, Sound> cues[] = {
        {Event::DotEaten, stepsAbove(Sound::ChompDown, 2 * comboStep + state.dots.left() % 2)},
        {Event::EnergizerEaten, Sound::Energizer},
        {Event::GhostEaten, stepsAbove(Sound::GhostEaten, chainStepOf(stage, state))},
        {Event::ComboRaised, stepsAbove(Sound::ComboRaised, comboStep - 1)},
        {Event::ComboDropped, Sound::ComboDropped},
        {Event::Spotted, Sound::Spotted},
        {Event::DotsRefilled, Sound::Refill},
        {Event::ExitOpened, Sound::ExitOpened},
        {Event::FruitEaten, Sound::Fruit},
        {Event::ExtraLife, Sound::ExtraLife},
        {Event::Caught, Sound::Death},
        {Event::Bubbled, Sound::Bubbled},
        {Event::Rescued, Sound::Rescued},
        {Event::Cleared, Sound::Clear},
        {Event::Teleported, Sound::Portal},
        {Event::KeyTaken, Sound::Key},
        {Event::TimeUp, Sound::TimeUp},
        {Event::PlayStarted, Sound::Go},
    };
    std::vector<Sound> sounds;
    for (const auto& [event, sound] : cues) {
        if (events.has(event))
            sounds.push_back(sound);
    }
    if (events.has(Event::KeyTaken) && movesGate(stage.board->maze(), previous.signalsOn, state.signalsOn))
        sounds.push_back(Sound::Unlock);
    if (const auto sound = signalSoundOf(stage, previous, state); sound && state.lifeTicks > previous.lifeTicks)
        sounds.push_back(*sound);
    for (int seat = 0; seat < state.playerCount; ++seat)
        if (const TileIndex tile = state.playerSlots[seat].tile;
            tile != previous.playerSlots[seat].tile && arrowOf(stage.board->square(tile).tile))
            sounds.push_back(Sound::Arrow);
    const bool isNewSecond = state.timeLeft < previous.timeLeft && state.timeLeft % ticksPerSecond == 0;
    if (isNewSecond && state.timeLeft > 0 && state.timeLeft <= urgentSeconds * ticksPerSecond)
        sounds.push_back(Sound::LastSeconds);
    if (countsDown(previous, state))
        sounds.push_back(Sound::Countdown);
    if (warnsOfFrightsEnd(previous, state))
        sounds.push_back(Sound::FrightEnding);
    if (endsFright(previous, state))
        sounds.push_back(Sound::FrightOver);
    if (seatOfNearMiss(stage, previous, state))
        sounds.push_back(Sound::NearMiss);
    return sounds;
}

Layers musicFor(const Stage& stage, const GameState& state) {
    if (state.phase != Phase::Play && state.phase != Phase::GhostEaten)
        return {};
    Layers layers = layersOf({Layer::Drums});
    // The tune drops out while an eaten ghost holds the game, which leaves the chain room to be heard.
    if (state.phase == Phase::GhostEaten && !stage.rules.combo)
        return layers;
    if (state.frightLeft > 0)
        layers |= layersOf({Layer::Fright});
    else
        layers |= layersOf({Layer::Bass, state.waves.wave() == Wave::Chase ? Layer::Chase : Layer::Scatter});
    if (areLastDots(stage, state))
        layers |= layersOf({Layer::LastDots});
    else if (std::ranges::count(state.ghosts(), GhostStatus::Eyes, &Ghost::status) > 0)
        layers |= layersOf({Layer::Eyes});
    return layers;
}

} // namespace mw
