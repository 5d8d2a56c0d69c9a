#include "engine/scene/scene.h"

#include "engine/sim/progress.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

bool movesGate(const Maze& maze, SignalSet before, SignalSet now) {
    return std::ranges::any_of(allSignals, [&](Signal letter) {
        return now.has(letter) && !before.has(letter) && signalsIn(maze, gateOf).has(letter);
    });
}

/// The sound of a switch that was pressed, of a pulse, or of the warning before a pulse.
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

/// Whether the banner's count goes to 3, 2 or 1.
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

SceneFrame Scene::show(const Stage& stage, const GameState& previous, const GameState& current, double blend,
                       const Rect& inSight, const Race* race) {
    const Board& board = *stage.board;
    if (std::exchange(m_board, stage.board) != stage.board)
        m_pieces = PieceFigures(board);
    // A piece just out of sight may reach into it.
    const Rect nearSight = inSight.grownBy(2);
    SceneFrame frame{.tiles = m_pieces.tilesWithin(nearSight, current, m_flashing),
                     .rival = rivalFiguresOf(race, previous, current, blend),
                     .pieces = m_pieces.within(nearSight, stage, current, m_flashing),
                     .bursts = burstsOf(stage, current, blend, inSight, m_flashing),
                     .actors = figuresOf(stage, previous, current, blend, m_flashing),
                     .energizer = energizerAt(current.tick, m_flashing),
                     .arrowFrame = arrowFrameAt(current.tick, m_flashing),
                     .wallsLit = m_flashing.lightsWalls(current),
                     .isDark = stage.rules.light > 0 && !m_areLightsOn && current.phase != Phase::Cleared};
    std::vector<Point> players(current.playerCount);
    for (int seat = 0; seat < current.playerCount; ++seat)
        players[seat] = playerPlace(board, previous, current, blend, seat);
    if (players.size() > 1 && current.phase != Phase::GameOver)
        frame.tags = tagsOfPlayers(players, board.maze(), inSight);
    // An exit that has opened shines in the dark, and people must see the ghosts that they steer.
    const bool hasOpened = stage.rules.goal.needsEveryDot() && isExitOpen(stage, current);
    std::vector<Point> glows = hasOpened ? m_pieces.exits() : std::vector<Point>();
    for (const Figure& figure : frame.actors)
        if (const auto* seat = std::get_if<SeatSprite>(&figure.sprite); seat && seat->part == SeatSprite::Part::Ring)
            glows.push_back(figure.place);
    m_darkness.follow(stage, current, players, glows);
    if (frame.isDark)
        std::erase_if(frame.actors, [&](const Figure& figure) { return !m_darkness.isLit(figure.place); });
    addBeacons(frame.pieces, stage, current, m_flashing);
    if (m_flashing.pulses())
        m_pieces.addFlares(frame.actors);
    m_effects.watch(stage, current, m_pieces.exits());
    m_effects.addPopUpsTo(frame.actors, board.maze(), m_flashing);
    // Last among the pieces, so that they lie under all that moves and shift no other figure's place in its layer.
    m_effects.addRipplesTo(frame.pieces, inSight, m_flashing);
    addRipplesOf(frame.pieces, stage, current, inSight, m_flashing);
    m_effects.addBurstsTo(frame.bursts, m_flashing);
    if (const std::optional<Ticks> age = m_effects.nearMissAge())
        addStartle(frame.actors, playerPlace(board, previous, current, blend, m_effects.nearMissSeat()), *age,
                   board.maze(), m_flashing);
    addPointers(frame.actors, inSight);
    return frame;
}

std::vector<Figure> Scene::mapMarks(const Stage& stage, const GameState& state) const {
    std::vector<Figure> marks = m_pieces.mapMarks(stage, state);
    std::erase_if(marks, [&](const Figure& mark) { return !m_darkness.isSeen(mark.place); });
    return marks;
}

SceneSound Scene::hear(const Stage& stage, const GameState& previous, const GameState& current, Events events) {
    std::vector<Sound> effects = effectsFor(stage, previous, current, events);
    m_nearMissCooldown = std::max(0, m_nearMissCooldown - 1);
    if (m_nearMissCooldown > 0)
        std::erase(effects, Sound::NearMiss);
    else if (std::ranges::count(effects, Sound::NearMiss) > 0)
        m_nearMissCooldown = nearMissCooldownTicks;
    return {effects, musicFor(stage, current)};
}

} // namespace mw
