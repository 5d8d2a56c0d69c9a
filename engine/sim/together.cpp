#include "engine/sim/together.h"

#include "engine/sim/motion.h"
#include "engine/sim/player.h"
#include "engine/sim/progress.h"
#include "engine/sim/view.h"

namespace mw {
namespace {

/// A bubble cannot be popped at once, or two who are caught side by side would never both be down.
constexpr Ticks leastBubbleTicks = ticksPerSecond;
constexpr Speed swimmingSpeed = 20;
constexpr Length touchingDistance = tileLength;
/// Long enough for a partner to open a gate again.
constexpr int strandedSeconds = 3;

/// What a party's ghosts get, by its number of players, in percent of the table's.
struct Handicap {
    int ghostSpeed;
    int fright;
};
constexpr std::array<Handicap, maxSeats + 1> handicaps{{{100, 100}, {100, 100}, {124, 50}, {140, 40}, {150, 35}}};

struct StrandedSearch {
    /// By tile, a bit for each set of signals with which the search has come there.
    std::vector<std::uint16_t> seen;
    std::vector<std::pair<TileIndex, SignalSet>> pending;
};

StrandedSearch& strandedSearchFor(const Board& board) {
    thread_local StrandedSearch search;
    search.seen.assign(board.squares().size(), 0);
    search.pending.clear();
    search.pending.reserve(board.squares().size() * signalSetCount);
    return search;
}

/// Whether the player can still get, unaided, to anything that the goal wants.
bool hasWayOn(const Stage& stage, const GameState& state, const Player& player) {
    const Board& board = *stage.board;
    const bool seeksExit = isExitOpen(stage, state);
    const auto isWanted = [&](const Square& square) {
        if (seeksExit)
            return square.tile == Tile::Exit;
        return state.dots.has(square.dot) || (square.tile == Tile::Start && !stage.rules.goal.needsEveryDot());
    };
    const SignalSet pulsed = pulsedSignals(board.level().rules);
    auto& [seen, pending] = strandedSearchFor(board);
    pending.emplace_back(player.tile, state.signalsOn);
    if (!player.hasJumped)
        pending.emplace_back(board.square(player.tile).twin, state.signalsOn);
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const auto [from, on] = pending[next];
        for (const Direction way : board.square(from).playerExitsWith(on, pulsed)) {
            const TileIndex tile = board.after(from, way);
            if (isWanted(board.square(tile)))
                return true;
            const SignalSet after = signalsAfter(on, board.square(tile).tile);
            if (const unsigned bit = 1U << after.bits(); (seen[tile] & bit) == 0) {
                seen[tile] |= bit;
                pending.emplace_back(tile, after);
            }
        }
    }
    return false;
}

/// The stranded float to those who are not. If all are, they begin again at the start, and lose no life.
void sendForStranded(const Stage& stage, GameState& state, Events& events) {
    for (Player& player : state.players())
        player.strandedFor = player.isDown() || hasWayOn(stage, state, player) ? 0 : player.strandedFor + 1;
    const auto isFree = [](const Player& player) { return !player.isDown() && player.strandedFor == 0; };
    for (Player& player : state.players()) {
        if (player.strandedFor < strandedSeconds)
            continue;
        if (std::ranges::any_of(state.players(), isFree)) {
            putInBubble(*stage.board, state, player, events);
            player.downFor = bubbleRestTicks;
            continue;
        }
        placePlayers(*stage.board, state);
        for (Player& placed : state.players())
            placed.shieldLeft = 2 * shieldTicks;
        if (stage.board->hasMovingGates())
            state.signalsOn = state.signalsOn & pulsedSignals(stage.board->level().rules);
        events.add(Event::Rescued);
    }
}

void floatBubble(const Board& board, GameState& state, Player& player, Events& events) {
    Position& bubble = player.bubble;
    const Cell cell{(bubble.x + halfTile) / tileLength, (bubble.y + halfTile) / tileLength};
    Player& partner = state.playerSlots[nearestSeat(board, state, cell)];
    const Position goal = positionOf(board, partner);
    const Cell swim = offset(player.wanted) * swimmingSpeed;
    bubble = {std::clamp(bubble.x + swim.x, 0, (board.maze().width() - 1) * tileLength),
              std::clamp(bubble.y + swim.y, 0, (board.maze().height() - 1) * tileLength)};
    if (++player.downFor > bubbleRestTicks) {
        const Ticks left = std::max(longestBubbleTicks - player.downFor, 0) + 1;
        bubble = {bubble.x + (goal.x - bubble.x) / left, bubble.y + (goal.y - bubble.y) / left};
    }
    if (player.downFor < leastBubbleTicks ||
        std::abs(goal.x - bubble.x) + std::abs(goal.y - bubble.y) > touchingDistance)
        return;
    // The partner's place is always one where a player may be.
    player = {partner, partner.slide, player.wanted, player.wantedFor, 0, 0, {}, shieldTicks, 0, player.deeds};
    ++partner.deeds.rescues;
    events.add(Event::Rescued);
}

} // namespace

Stage forPlayers(Stage stage, int players) {
    const Handicap handicap = handicaps[players];
    Tuning& tuning = stage.tuning;
    for (Speed* speed : {&tuning.ghostSpeed, &tuning.ghostTunnelSpeed, &tuning.elroySpeed[0], &tuning.elroySpeed[1]})
        *speed = std::min(*speed * handicap.ghostSpeed / 100, halfTile - 1);
    // A hunt must stay possible.
    if (!stage.rules.goal.needsGhosts())
        tuning.fright = tuning.fright * handicap.fright / 100;
    return stage;
}

void placePlayers(const Board& board, GameState& state) {
    Direction facing = board.level().playerFacing;
    for (Player& player : state.players()) {
        const Deeds deeds = player.deeds;
        player = {actorAt(board.maze(), board.playerStart(), facing)};
        player.deeds = deeds;
        facing = opposite(player.facing);
    }
}

bool putInBubble(const Board& board, GameState& state, Player& player, Events& events) {
    if (std::ranges::count(state.players(), false, &Player::isDown) < 2)
        return false;
    player.bubble = positionOf(board, player);
    player.downFor = 1;
    player.shieldLeft = 0;
    player.strandedFor = 0;
    events.add(Event::Bubbled);
    return true;
}

void tendPartners(const Stage& stage, GameState& state, Events& events) {
    for (Player& player : state.players()) {
        player.shieldLeft = std::max(player.shieldLeft - 1, 0);
        if (player.isDown())
            floatBubble(*stage.board, state, player, events);
    }
    // Only a piece can make a step that cannot be taken back.
    if (state.tick % ticksPerSecond == 0 && stage.board->rulesVersion() >= 2)
        sendForStranded(stage, state, events);
}

void reserveStrandedSearch(const Board& board) {
    strandedSearchFor(board);
}

} // namespace mw
