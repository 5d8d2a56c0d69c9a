#include "engine/sim/forecast.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/motion.h"
#include "engine/sim/step.h"

#include <map>
#include <tuple>

namespace mw {
namespace {

constexpr int longestScatterRoute = 4000;
/// Under shortest_path a choice may search the whole maze. This is how many tiles one route may search.
constexpr int scatterSearchBudget = 2'000'000;

GhostPath walkAlone(const Stage& stage, GameState state, int index, int steps, int choices) {
    const Board& board = *stage.board;
    Ghost& ghost = state.ghostSlots[index];
    GhostPath path{{board.square(ghost.tile).cell}, {}};
    if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Reforming)
        return path;
    const Random dice = state.random;
    std::map<std::tuple<TileIndex, Direction, Direction, bool>, std::size_t> seen;
    for (bool pastCenter = ghost.along > 0; steps > 0 && choices > 0; --steps, pastCenter = false) {
        if (!pastCenter) {
            if (jumpIfPortal(board.square(ghost.tile), ghost))
                path.cells.push_back(board.square(ghost.tile).cell);
            choices -= board.square(ghost.tile).ghostExits.count() > 2 ? 1 : 0;
            const Direction exit = exitFromCenter(stage, state, index);
            if (exit == Direction::None || state.random != dice)
                break;
            ghost.facing = exit;
        }
        const std::size_t place = path.cells.size() - 1;
        const auto [earlier, isNew] =
            seen.try_emplace({ghost.tile, ghost.facing, ghost.plannedExit, ghost.reversesAtCenter}, place);
        if (!isNew) {
            path.loopStart = earlier->second;
            break;
        }
        enterNextTile(board, ghost);
        path.cells.push_back(board.square(ghost.tile).cell);
    }
    return path;
}

} // namespace

GhostPath forecastPath(const Stage& stage, const GameState& state, int ghost, int steps) {
    return walkAlone(stage, state, ghost, steps, steps);
}

GhostPath scatterRoute(const Stage& stage, int ghost) {
    Stage scattering = stage;
    scattering.rules.relentlessDots = 0;
    GameState state = newGame(scattering, 1, Countdown::Skip);
    state.waves = {};
    state.elroyPaused = true;
    if (Ghost& walker = state.ghostSlots[ghost]; walker.status == GhostStatus::Waiting)
        sendDown(*stage.board, stage.board->outOfHouse(), walker, GhostStatus::Leaving);
    const Maze& maze = stage.board->maze();
    const bool searches = stage.rules.steering == Steering::ShortestPath;
    return walkAlone(scattering, std::move(state), ghost, longestScatterRoute,
                     searches ? scatterSearchBudget / (maze.width() * maze.height()) : longestScatterRoute);
}

Aim chaseAim(const Stage& stage, int ghost, Cell at, const Quarry& quarry) {
    const Rules& rules = stage.rules;
    const BoardGhost& seat = stage.board->ghosts()[ghost];
    Aim aim;
    aim.target = chaseTarget(rules, seat.personality, at, seat.corner, quarry);
    aim.player = quarry.player;
    const bool flanks = seat.personality == Personality::Flanker;
    if (flanks || seat.personality == Personality::Ambusher) {
        const int tiles = flanks ? rules.flankerPivot : rules.ambusherLead;
        const Cell lead = aheadOfPlayer(rules, quarry, tiles);
        aim.lead = lead;
        if (const Cell straight = quarry.player + offset(quarry.facing) * tiles; straight != lead)
            aim.straightLead = straight;
        if (flanks)
            aim.vectorFrom = lead * 2 - aim.target;
    }
    if (seat.personality == Personality::Wanderer)
        aim.shyRadius = rules.shyRadius;
    return aim;
}

std::optional<Aim> currentAim(const Stage& stage, const GameState& state, int ghost) {
    const Ghost& actor = state.ghostSlots[ghost];
    if (actor.status != GhostStatus::Roaming || actor.frightened)
        return {};
    const Quarry quarry = quarryIn(*stage.board, state);
    if (isChasing(stage, state, ghost))
        return chaseAim(stage, ghost, stage.board->square(actor.tile).cell, quarry);
    Aim aim;
    aim.target = targetOf(stage, state, ghost, quarry);
    aim.player = quarry.player;
    return aim;
}

} // namespace mw
