#include "engine/bots/recorded_clear.h"

#include "engine/level/level.h"
#include "engine/sim/player.h"

namespace mw {
namespace {

Ticks firstTickOfLatestRound(const Timeline& game) {
    Ticks first = 0;
    for (Ticks last = game.now(); first < last;) {
        const Ticks middle = first + (last - first) / 2;
        if (game.gameAt(middle).state().round < game.game().state().round)
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

Direction wantedAfter(const Stage& stage, Player player, Direction held) {
    bufferTurn(stage.rules, player, held);
    return player.wanted;
}

/// Writes a round down as a proof, which has no countdown and so must make up for a turn that was asked for in one.
struct ProofRecorder {
    /// `start` is the last state before live play.
    ProofRecorder(const Stage& stage, const GameState& start)
        : proof{stage.tableRound, start.random.state(), {}, stage.rulesVersion},
          state(newGame(stage, proof.seed, Countdown::Skip)) {}

    void add(const Stage& stage, const Player& played, Direction held) {
        const Direction wanted = wantedAfter(stage, played, held);
        // Holding the way that the player faces is the only means to take back a turn.
        if (wantedAfter(stage, state.player(), held) != wanted)
            held = wanted == Direction::None ? played.facing : wanted;
        proof.moves.push_back(held);
        step(stage, state, {held});
    }

    Proof proof;
    GameState state;
};

} // namespace

RecordedClear latestRoundOf(const Timeline& game) {
    const Ticks first = firstTickOfLatestRound(game);
    const Game atStart = game.gameAt(first);
    const GameState& start = atStart.state();
    RecordedClear clear{start.random.state(), start.score, start.lives, start.extraLifeGiven,
                        start.phase == Phase::Ready ? Countdown::Run : Countdown::Skip};
    clear.rules = atStart.stage().rulesVersion;
    clear.moves.reserve(game.now() - first);
    for (Ticks tick = first; tick < game.now(); ++tick)
        clear.moves.push_back(game.inputs()[tick].held);
    return clear;
}

GameState startOf(const Stage& stage, const RecordedClear& clear) {
    GameState state = newGame(stage, clear.seed, clear.countdown);
    state.score = state.scoreBeforeRound = clear.score;
    state.lives = clear.lives;
    state.extraLifeGiven = clear.extraLifeGiven;
    return state;
}

std::vector<PlayedProof> proofsPlayedIn(const Timeline& game, const std::vector<bool>& assisted) {
    std::vector<PlayedProof> proofs;
    if (game.setup().seats() > 0)
        return proofs;
    Game replay(game.setup());
    std::optional<ProofRecorder> recorder;
    bool isClean = true;
    for (std::size_t tick = 0; tick < game.inputs().size(); ++tick) {
        const Input& input = game.inputs()[tick];
        const GameState& state = replay.state();
        if (state.phase == Phase::Play || state.phase == Phase::GhostEaten) {
            isClean = isClean && !input.invulnerable && !(tick < assisted.size() && assisted[tick]);
            if (!recorder)
                recorder.emplace(replay.stage(), state);
            if (isClean)
                recorder->add(replay.stage(), state.player(), input.held);
        }
        const Events events = replay.advance(input);
        isClean = isClean && !events.has(Event::Caught);
        if (events.has(Event::Cleared) && isClean) {
            const Stage alone(replay.stage().board, replay.stage().tableRound);
            if (const std::optional<Score> score = scoreOfProof(alone, recorder->proof))
                proofs.push_back({fingerprintOf(alone.board->level()), recorder->proof, *score});
        } else if (events.has(Event::RoundStarted)) {
            recorder.reset();
            isClean = true;
        }
    }
    return proofs;
}

} // namespace mw
