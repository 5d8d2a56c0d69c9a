#include "engine/sim/timeline.h"

#include <algorithm>

namespace mw {
namespace {

class StateHasher {
public:
    /// Each counts by its value, whatever the width of its type.
    template <typename... Numbers>
    void add(Numbers... numbers) {
        ((m_mixed = Random(m_mixed ^ static_cast<std::uint64_t>(numbers)).next()), ...);
    }
    StateHash result() const { return static_cast<StateHash>(m_mixed); }

private:
    std::uint64_t m_mixed = 0;
};

void hashActor(StateHasher& hasher, const Board& board, const Actor& actor) {
    const Cell cell = board.square(actor.tile).cell;
    hasher.add(cell.x, cell.y, actor.along, actor.facing);
}

/// In reading order, 64 to a number.
void hashDots(StateHasher& hasher, const Board& board, const DotSet& dots) {
    constexpr int group = 64;
    const int count = static_cast<int>(board.dotTiles().size());
    for (int first = 0; first < count; first += group) {
        std::uint64_t present = 0;
        for (int dot = first; dot < std::min(count, first + group); ++dot)
            present = present * 2 + (dots.has(dot) ? 1 : 0);
        hasher.add(present);
    }
}

} // namespace

// Bookkeeping, such as the house's counters, is left out so that it is free to change. A fault in it soon moves an
// actor.
StateHash hashOf(const Game& game) {
    const Board& board = *game.stage().board;
    const GameState& state = game.state();
    StateHasher hasher;
    hasher.add(state.tick, state.phase, state.phaseLeft, state.round, state.score, state.lives);
    hasher.add(state.waves.wave(), state.frightLeft, state.fruit.left, state.random.state());
    hashActor(hasher, board, state.player());
    hasher.add(state.player().slide);
    for (const Ghost& ghost : state.ghosts()) {
        hashActor(hasher, board, ghost);
        hasher.add(ghost.status, ghost.frightened);
    }
    hashDots(hasher, board, state.dots);
    // Only where a level uses it, so that older recordings keep their hashes.
    if (game.stage().rulesVersion >= 2) {
        hasher.add(state.signalsOn.bits(), state.timeLeft);
        hashActor(hasher, board, state.fruit.walker);
    }
    if (board.usesFormat3()) {
        hasher.add(state.lifeTicks, state.ghostsHunted, state.combo.dots, state.combo.left);
        for (const Ghost& ghost : state.ghosts())
            hasher.add(ghost.sawAt);
    }
    for (int ghost = 0; ghost < state.ghostCount; ++ghost)
        if (!board.ghosts()[ghost].patrol.empty())
            hasher.add(state.ghostSlots[ghost].nextStop);
    for (const Player& player : state.playerCount > 1 ? state.players() : std::span<const Player>()) {
        hashActor(hasher, board, player);
        hasher.add(player.slide, player.downFor, player.bubble.x, player.bubble.y, player.shieldLeft);
    }
    for (int seat = 0; seat < state.versus.seatCount; ++seat)
        hasher.add(state.versus.seats[seat].score, state.versus.seats[seat].ghost);
    return hasher.result();
}

Timeline::Timeline(GameSetup setup)
    : m_setup(std::move(setup)), m_game(m_setup), m_hashes{hashOf(m_game)}, m_keyframes{m_game} {}

Events Timeline::play(Input input) {
    m_inputs.resize(now());
    m_hashes.resize(now() / hashTicks + 1);
    m_keyframes.erase(m_keyframes.begin() + now() / keyframeTicks + 1, m_keyframes.end());
    while (!m_markers.empty() && m_markers.back().tick > now())
        m_markers.pop_back();
    m_inputs.push_back(input);
    const Events events = m_game.advance(input);
    for (const Event event : {Event::Caught, Event::RoundStarted})
        if (events.has(event))
            m_markers.push_back({now(), event});
    if (now() % hashTicks == 0)
        m_hashes.push_back(hashOf(m_game));
    if (now() % keyframeTicks == 0)
        m_keyframes.push_back(m_game);
    return events;
}

Events Timeline::replayTick() {
    return isAtEnd() ? Events() : m_game.advance(m_inputs[now()]);
}

void Timeline::seek(Ticks tick) {
    m_game = gameAt(tick);
}

Game Timeline::gameAt(Ticks tick) const {
    tick = std::clamp(tick, 0, length());
    const bool isJustAhead = tick >= now() && tick / keyframeTicks == now() / keyframeTicks;
    Game game = isJustAhead ? m_game : m_keyframes[tick / keyframeTicks];
    while (game.state().tick < tick)
        game.advance(m_inputs[game.state().tick]);
    return game;
}

} // namespace mw
