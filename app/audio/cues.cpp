#include "app/audio/cues.h"

#include "app/play/hud.h"

#include <algorithm>
#include <cmath>

namespace mw {

namespace {

bool opensLock(const Maze& maze, KeySet before, KeySet now) {
    return std::ranges::any_of(allKeyLetters, [&](KeyLetter letter) {
        return now.has(letter) && !before.has(letter) && !cellsOf(maze, lockTile(letter)).empty();
    });
}

} // namespace

std::vector<Sound> effectsFor(const Stage& stage, const GameState& previous, const GameState& state, Events events) {
    const std::pair<Event, Sound> cues[] = {
        {Event::DotEaten, state.dots.left() % 2 == 0 ? Sound::ChompDown : Sound::ChompUp},
        {Event::EnergizerEaten, Sound::Energizer},
        {Event::GhostEaten, Sound::GhostEaten},
        {Event::FruitEaten, Sound::Fruit},
        {Event::ExtraLife, Sound::ExtraLife},
        {Event::Caught, Sound::Death},
        {Event::Cleared, Sound::Clear},
        {Event::Teleported, Sound::Portal},
        {Event::KeyTaken, Sound::Key},
        {Event::TimeUp, Sound::TimeUp},
    };
    std::vector<Sound> sounds;
    for (const auto& [event, sound] : cues) {
        if (events.has(event))
            sounds.push_back(sound);
    }
    if (events.has(Event::KeyTaken) && opensLock(stage.board->maze(), previous.keys, state.keys))
        sounds.push_back(Sound::Unlock);
    if (state.player.tile != previous.player.tile && arrowOf(stage.board->square(state.player.tile).tile))
        sounds.push_back(Sound::Arrow);
    const bool isNewSecond = state.timeLeft < previous.timeLeft && state.timeLeft % ticksPerSecond == 0;
    if (isNewSecond && state.timeLeft > 0 && state.timeLeft <= urgentSeconds * ticksPerSecond)
        sounds.push_back(Sound::LastSeconds);
    return sounds;
}

std::optional<Backdrop> backdropFor(const Stage& stage, const GameState& state) {
    if (state.phase != Phase::Play)
        return std::nullopt;
    if (std::ranges::any_of(state.ghosts(), [](const Ghost& ghost) { return ghost.status == GhostStatus::Eyes; }))
        return Backdrop{Sound::Eyes};
    if (state.frightLeft > 0)
        return Backdrop{Sound::Fright};
    const auto dotCount = static_cast<double>(std::max<std::size_t>(1, stage.board->dotTiles().size()));
    // An octave from the first dot to the last.
    const double shareLeft = state.dots.left() / dotCount;
    return Backdrop{Sound::Siren, std::exp2(1 - shareLeft)};
}

} // namespace mw
