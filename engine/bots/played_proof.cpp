#include "engine/bots/played_proof.h"

#include "engine/level/fingerprint.h"
#include "engine/sim/player.h"

namespace mw {
namespace {

/// Writes a round down as a proof, which has no countdown and so must make up for a turn that was asked for in one.
class ProofScribe {
public:
    /// `start` is the last state before live play.
    ProofScribe(const Stage& stage, const GameState& start)
        : m_proof{stage.tableRound, start.random.state(), {}}, m_state(newGame(stage, m_proof.seed, Countdown::Skip)) {}

    void add(const Stage& stage, const Player& played, Direction held) {
        const Direction wanted = wantedAfter(stage, played, held);
        // Holding the way that the player faces is the only means to take back a turn.
        if (wantedAfter(stage, m_state.player, held) != wanted)
            held = wanted == Direction::None ? played.facing : wanted;
        m_proof.moves.push_back(held);
        step(stage, m_state, {held});
    }

    const Proof& proof() const { return m_proof; }

private:
    static Direction wantedAfter(const Stage& stage, Player player, Direction held) {
        bufferTurn(stage.rules, player, held);
        return player.wanted;
    }

    Proof m_proof;
    GameState m_state;
};

} // namespace

std::vector<PlayedProof> proofsPlayedIn(const Timeline& game, const std::vector<bool>& assisted) {
    std::vector<PlayedProof> proofs;
    if (game.setup().versus)
        return proofs;
    Game replay(game.setup());
    std::optional<ProofScribe> scribe;
    bool isClean = true;
    for (std::size_t tick = 0; tick < game.inputs().size(); ++tick) {
        const Input& input = game.inputs()[tick];
        const GameState& state = replay.state();
        if (state.phase == Phase::Play || state.phase == Phase::GhostEaten) {
            isClean = isClean && !input.invulnerable && !(tick < assisted.size() && assisted[tick]);
            if (!scribe)
                scribe.emplace(replay.stage(), state);
            if (isClean)
                scribe->add(replay.stage(), state.player, input.held);
        }
        const Events events = replay.advance(input);
        isClean = isClean && !events.has(Event::Caught);
        if (events.has(Event::Cleared) && isClean) {
            const Stage alone(replay.stage().board, replay.stage().tableRound);
            if (replaysToAClear(alone, scribe->proof()))
                proofs.push_back({fingerprintOf(alone.board->level()), scribe->proof()});
        } else if (events.has(Event::RoundStarted)) {
            scribe.reset();
            isClean = true;
        }
    }
    return proofs;
}

} // namespace mw
