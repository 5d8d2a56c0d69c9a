#pragma once

#include "engine/bots/habits.h"
#include "engine/sim/progress.h"
#include "engine/sim/together.h"

#include <algorithm>
#include <cstdlib>
#include <span>

// What a goal asks of whoever plays for it: which tiles are worth going to, and how much is left to do.
namespace mw {

/// What a bot decides from.
struct Situation {
    const Stage& stage;
    const GameState& state;
    /// As the bot has taken them in, which is later than they were there. Those in the dark are Gone.
    std::span<const Ghost> ghosts;
    Habits habits;
    /// The one that the bot steers.
    const Player& player = state.player();
};

/// With less fright left than this, a frightened ghost counts as a hunter.
inline constexpr Ticks frightMargin = 72;

enum class Want : std::uint8_t { Nothing, Dot, Energizer, Prey, Exit, Partner };

/// No walk between the two tiles is shorter.
inline int fewestSteps(const Board& board, TileIndex from, TileIndex to) {
    if (board.hasPortals())
        return 0;
    const int across = std::abs(board.square(from).cell.x - board.square(to).cell.x);
    const int down = std::abs(board.square(from).cell.y - board.square(to).cell.y);
    return std::min(across, board.maze().width() - across) + std::min(down, board.maze().height() - down);
}

inline bool isPrey(const Ghost& ghost) {
    return ghost.frightened && ghost.status == GhostStatus::Roaming;
}

/// Whether a partner's bubble is near enough to fetch before it drifts over by itself.
inline bool isWorthFetching(const Situation& situation, const Player& partner) {
    const int range = (bubbleRestTicks - partner.downFor) * situation.stage.tuning.playerSpeed / tileLength / 2;
    return partner.isDown() && partner.tile != situation.player.tile &&
           fewestSteps(*situation.stage.board, situation.player.tile, partner.tile) < range;
}

inline Want wantOf(const Situation& situation) {
    const GameState& state = situation.state;
    if (state.playerCount > 1 && std::ranges::any_of(state.players(), [&](const Player& partner) {
            return isWorthFetching(situation, partner);
        }))
        return Want::Partner;
    if (isExitOpen(situation.stage, state))
        return Want::Exit;
    if (!situation.stage.rules.goal.needsGhosts())
        return state.dots.left() > 0 ? Want::Dot : Want::Nothing;
    const Board& board = *situation.stage.board;
    const bool hasEnergizer = std::ranges::any_of(board.energizers(), [&](int dot) { return state.dots.has(dot); });
    // A ghost flees at about half the player's speed. One that is too far to catch is left for the next energizer.
    const int range = (state.frightLeft - frightMargin) * situation.stage.tuning.playerFrightSpeed / tileLength / 2;
    const auto isWorthAChase = [&](const Ghost& ghost) {
        return isPrey(ghost) && (!hasEnergizer || fewestSteps(board, situation.player.tile, ghost.tile) <= range);
    };
    if (state.frightLeft > frightMargin && std::ranges::any_of(situation.ghosts, isWorthAChase))
        return Want::Prey;
    return hasEnergizer ? Want::Energizer : Want::Nothing;
}

inline bool holdsWanted(const Situation& situation, Want want, TileIndex tile) {
    const Square& square = situation.stage.board->square(tile);
    if (want == Want::Dot) [[likely]]
        return situation.state.dots.has(square.dot);
    if (want == Want::Prey)
        return std::ranges::any_of(situation.ghosts, [&](const Ghost& one) { return one.tile == tile && isPrey(one); });
    if (want == Want::Partner)
        return std::ranges::any_of(situation.state.players(),
                                   [&](const Player& one) { return one.tile == tile && one.isDown(); });
    if (want == Want::Energizer)
        return square.tile == Tile::Energizer && situation.state.dots.has(square.dot);
    return want == Want::Exit && square.tile == Tile::Exit;
}

inline bool hasEnded(const GameState& state) {
    return state.phase == Phase::Cleared || state.phase == Phase::GameOver;
}

/// The dots, seconds or ghosts until the round ends, or 1 if only an exit does that. It never rises in a life.
inline int workLeft(const Stage& stage, const GameState& state) {
    if (stage.rules.goal.endsOnClock())
        return (state.timeLeft + ticksPerSecond - 1) / ticksPerSecond;
    return stage.rules.goal.needsEveryDot() ? state.dots.left() : static_cast<int>(progressOf(stage, state).left());
}

/// What the goal still lacks: points, or else that work.
inline int shortfallOf(const Stage& stage, const GameState& state) {
    return stage.rules.goal.needsPoints() ? static_cast<int>(progressOf(stage, state).left()) : workLeft(stage, state);
}

} // namespace mw
