#include "engine/bots/proof.h"

#include "engine/level/fingerprint.h"
#include "engine/level/format.h"
#include "engine/sim/replay.h"

#include <algorithm>
#include <locale>
#include <sstream>

// The text is "RULES-ROUND-SEED-FINGERPRINT-MOVES", where each move is a letter and its ticks, as in L12U8.
namespace mw {
namespace {

constexpr std::string_view moveLetters = "ULDRN";

template <typename Number>
bool readProofField(std::istream& in, Number& number) {
    return in >> number && in.get() == '-';
}

std::optional<std::vector<Direction>> readMoves(std::istream& in) {
    std::vector<Direction> moves;
    for (char letter = 0; in >> letter;) {
        const std::size_t move = moveLetters.find(letter);
        Ticks ticks = 0;
        if (move == std::string_view::npos || !(in >> ticks) || ticks < 1 || ticks > maxReplayTicks - std::ssize(moves))
            return std::nullopt;
        moves.insert(moves.end(), ticks, static_cast<Direction>(move));
    }
    return moves;
}

bool readProofField(std::istream& in, TableRound& round) {
    int number = 0;
    const bool isRead = readProofField(in, number);
    round = TableRound(number);
    return isRead;
}

} // namespace

std::string movesText(const std::vector<Direction>& moves) {
    std::string text;
    for (auto run = moves.begin(); run != moves.end();) {
        const auto next = std::find_if(run, moves.end(), [&](Direction move) { return move != *run; });
        text += moveLetters[ordinal(*run)] + std::to_string(next - run);
        run = next;
    }
    return text;
}

std::optional<std::vector<Direction>> movesOfText(const std::string& text) {
    std::istringstream in(text);
    in.imbue(std::locale::classic());
    return readMoves(in);
}

std::string proofText(const Level& level, const Proof& proof) {
    return std::to_string(std::min(rulesVersionOf(level), proof.rules)) + '-' + std::to_string(proof.round) + '-' +
           std::to_string(proof.seed) + '-' + std::to_string(fingerprintOf(level)) + '-' + movesText(proof.moves);
}

std::optional<Proof> savedProof(const Level& level) {
    std::istringstream in(level.proof);
    in.imbue(std::locale::classic());
    Proof proof;
    std::uint64_t fingerprint = 0;
    if (!readProofField(in, proof.rules) || !readProofField(in, proof.round) || !readProofField(in, proof.seed) ||
        !readProofField(in, fingerprint) || proof.round < 1 || proof.round > maxRound ||
        fingerprint != fingerprintOf(level) ||
        (proof.rules != oldestRulesFor(level) && proof.rules != rulesVersionOf(level)))
        return std::nullopt;
    std::optional<std::vector<Direction>> moves = readMoves(in);
    if (!moves)
        return std::nullopt;
    proof.moves = std::move(*moves);
    return proof;
}

std::optional<Message> proofVersionFault(const Level& level) {
    std::istringstream in(level.proof);
    in.imbue(std::locale::classic());
    int rules = 0;
    if (!readProofField(in, rules))
        return std::nullopt;
    if (rules > newestRules)
        return Message{
            translatable("The saved proof uses newer rules (version %1). Update Mazewright, or prove the level again."),
            {std::to_string(rules)}};
    if (rules < oldestRulesFor(level))
        return Message{
            translatable(
                "The saved proof was made under rules version %1, but the level needs version %2. Prove it again."),
            {std::to_string(rules), std::to_string(oldestRulesFor(level))}};
    return std::nullopt;
}

std::optional<Score> scoreOfProof(const Stage& stage, const Proof& proof, const std::function<bool()>& keepGoing) {
    const Stage asRecorded = stage.under(proof.rules);
    GameState state = newGame(asRecorded, proof.seed, Countdown::Skip);
    for (const Direction move : proof.moves)
        if ((keepGoing && !keepGoing()) || step(asRecorded, state, {move}).has(Event::Caught))
            return std::nullopt;
    return state.phase == Phase::Cleared ? std::optional(state.score) : std::nullopt;
}

ProofStatus checkSavedProof(const Level& level, TableRound round) {
    if (level.proof.empty())
        return ProofStatus::Missing;
    const std::optional<Proof> proof = savedProof(level);
    if (!proof)
        return ProofStatus::Stale;
    if (proof->round != round)
        return ProofStatus::Missing;
    const auto board = Board::from(level);
    return board && replaysToAClear({*board, round}, *proof) ? ProofStatus::Holds : ProofStatus::Stale;
}

bool hasProofThatHolds(const Level& level) {
    const std::optional<Proof> proof = savedProof(level);
    return proof && checkSavedProof(level, proof->round) == ProofStatus::Holds;
}

Timeline timelineOf(const Level& level, const Proof& proof, const std::function<bool()>& keepGoing) {
    Campaign alone = Campaign::of(level);
    alone.levels.front().firstRound.reset();
    Timeline timeline({*Course::ofRecording(std::move(alone)), roundOf(proof.round), proof.seed, Countdown::Skip,
                       std::nullopt, proof.rules});
    for (const Direction move : proof.moves) {
        if (keepGoing && !keepGoing())
            break;
        timeline.play({move});
    }
    return timeline;
}

} // namespace mw
