#include "engine/bots/proof.h"

#include "engine/level/format.h"
#include "engine/level/level.h"
#include "engine/sim/replay.h"

#include <algorithm>
#include <locale>
#include <sstream>

// The text is "RULES-ROUND-SEED-FINGERPRINT-MOVES", where each move is a letter and its ticks, as in L12U8.
// Its maker may follow, as "-bot" or "-author".
namespace mw {
namespace {

constexpr std::string_view moveLetters = "ULDRN";
constexpr std::array<std::string_view, 3> makerEndings{"", "-bot", "-author"};

/// It reads numbers the same way in every locale.
std::istringstream streamOf(const std::string& text) {
    std::istringstream in(text);
    in.imbue(std::locale::classic());
    return in;
}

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

struct ReadProof {
    Proof proof;
    bool namesThisLevel = false;
};

std::optional<ReadProof> readProof(const Level& level) {
    Proof proof;
    proof.maker = proofMakerOf(level);
    std::istringstream in =
        streamOf(level.proof.substr(0, level.proof.size() - makerEndings[ordinal(proof.maker)].size()));
    int round = 0;
    std::uint64_t fingerprint = 0;
    if (!readProofField(in, proof.rules) || !readProofField(in, round) || !readProofField(in, proof.seed) ||
        !readProofField(in, fingerprint) || round < 1 || round > maxRound || proof.rules > newestRules)
        return std::nullopt;
    proof.round = TableRound(round);
    const bool namesThisLevel = fingerprint == fingerprintOf(level);
    // A level that has changed is judged as a new game would play it.
    if (!namesThisLevel)
        proof.rules = rulesVersionOf(level);
    std::optional<std::vector<Direction>> moves = readMoves(in);
    if (!moves || (proof.rules != oldestRulesFor(level) && proof.rules != rulesVersionOf(level)))
        return std::nullopt;
    proof.moves = std::move(*moves);
    return ReadProof{std::move(proof), namesThisLevel};
}

/// The game at the tick when the moves clear the stage.
std::optional<GameState> clearBy(const Stage& stage, const Proof& proof, const std::function<bool()>& keepGoing) {
    const Stage asRecorded = stage.under(proof.rules);
    GameState state = newGame(asRecorded, proof.seed, Countdown::Skip);
    for (const Direction move : proof.moves) {
        if ((keepGoing && !keepGoing()) || step(asRecorded, state, {move}).has(Event::Caught))
            break;
        if (state.phase == Phase::Cleared)
            return state;
    }
    return std::nullopt;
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
    std::istringstream in = streamOf(text);
    return readMoves(in);
}

std::string proofText(const Level& level, const Proof& proof) {
    return std::to_string(std::min(rulesVersionOf(level), proof.rules)) + '-' + std::to_string(proof.round) + '-' +
           std::to_string(proof.seed) + '-' + std::to_string(fingerprintOf(level)) + '-' + movesText(proof.moves) +
           std::string(makerEndings[ordinal(proof.maker)]);
}

ProofMaker proofMakerOf(const Level& level) {
    for (const ProofMaker maker : {ProofMaker::Bot, ProofMaker::Author})
        if (level.proof.ends_with(makerEndings[ordinal(maker)]))
            return maker;
    return ProofMaker::Unknown;
}

std::optional<HeldProof> heldProof(const Level& level, const std::function<bool()>& keepGoing) {
    std::optional<ReadProof> read = readProof(level);
    if (!read)
        return std::nullopt;
    Proof& proof = read->proof;
    const auto board = Board::from(level);
    const std::optional<GameState> end = board ? clearBy({*board, proof.round}, proof, keepGoing) : std::nullopt;
    if (!end)
        return std::nullopt;
    proof.moves.resize(end->tick);
    return HeldProof{std::move(proof),
                     Mark::of({.time = end->tick, .score = end->score}, goalOf(level.rules).isJudgedByScore())};
}

std::optional<Proof> savedProof(const Level& level) {
    if (const std::optional<ReadProof> read = readProof(level); read && read->namesThisLevel)
        return read->proof;
    const std::optional<HeldProof> held = heldProof(level);
    return held ? std::optional(held->proof) : std::nullopt;
}

std::optional<Message> proofVersionFault(const Level& level) {
    std::istringstream in = streamOf(level.proof);
    int rules = 0;
    if (!readProofField(in, rules))
        return std::nullopt;
    if (rules > newestRules)
        return Message{
            translatable("The saved proof uses newer rules (version %1). Update Mazewright, or prove the level again."),
            {std::to_string(rules)}};
    if (rules < oldestRulesFor(level) && !savedProof(level))
        return Message{
            translatable(
                "The saved proof was made under rules version %1, but the level needs version %2. Prove it again."),
            {std::to_string(rules), std::to_string(oldestRulesFor(level))}};
    return std::nullopt;
}

std::optional<Score> scoreOfProof(const Stage& stage, const Proof& proof) {
    const std::optional<GameState> end = clearBy(stage, proof, {});
    return end ? std::optional(end->score) : std::nullopt;
}

ProofStatus checkSavedProof(const Level& level, TableRound round) {
    if (const std::optional<HeldProof> held = heldProof(level))
        return held->proof.round == round ? ProofStatus::Holds : ProofStatus::Missing;
    return level.proof.empty() ? ProofStatus::Missing : ProofStatus::Stale;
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
