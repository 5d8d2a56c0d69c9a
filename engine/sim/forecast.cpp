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
    if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Reforming ||
        ghost.status == GhostStatus::Asleep || ghost.status == GhostStatus::Gone || state.versus.seatOf(index))
        return path;
    const Random randomBefore = state.random;
    std::map<std::tuple<TileIndex, Direction, Direction, bool, int>, std::size_t> seen;
    for (bool pastCenter = ghost.along > 0; steps > 0 && choices > 0; --steps, pastCenter = false) {
        if (!pastCenter) {
            if (jumpIfPortal(board.square(ghost.tile), ghost))
                path.cells.push_back(board.square(ghost.tile).cell);
            choices -= board.square(ghost.tile).ghostExits.count() > 2 ? 1 : 0;
            const Direction exit = exitFromCenter(stage, state, index);
            if (exit == Direction::None || state.random != randomBefore)
                break;
            ghost.facing = exit;
        }
        const std::size_t place = path.cells.size() - 1;
        const auto [earlier, isNew] = seen.try_emplace(
            {ghost.tile, ghost.facing, ghost.plannedExit, ghost.reversesAtCenter, ghost.nextStop}, place);
        if (!isNew) {
            path.loopStart = earlier->second;
            break;
        }
        enterNextTile(board, ghost);
        path.cells.push_back(board.square(ghost.tile).cell);
    }
    return path;
}

Aim aimFrom(const BoardGhost& spec, const AimRule& rule, AimResult result, AimWorking working, Cell player) {
    const bool isPatrol = result.kind == AimResult::Kind::Patrol;
    if (isPatrol)
        working.points = spec.patrol;
    const bool onlyPatrols = isPatrol && working.tests.empty();
    return {result.cell, player, std::move(working), onlyPatrols ? "" : rule.text(), !result.target(), isPatrol};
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
    Ghost& walker = state.ghostSlots[ghost];
    walker.status = GhostStatus::Roaming;
    if (stage.board->ghosts()[ghost].startsIndoors)
        sendDown(*stage.board, stage.board->outOfHouse(), walker, GhostStatus::Leaving);
    const Maze& maze = stage.board->maze();
    const bool searches =
        stage.rules.steering == Steering::ShortestPath || !stage.board->ghosts()[ghost].patrol.empty();
    return walkAlone(scattering, std::move(state), ghost, longestScatterRoute,
                     searches ? scatterSearchBudget / (maze.width() * maze.height()) : longestScatterRoute);
}

Aim chaseAim(const Stage& stage, int ghost, Cell at, const TargetInputs& inputs) {
    const BoardGhost& spec = stage.board->ghosts()[ghost];
    const Cell stop = spec.patrol.empty() ? spec.corner : spec.patrol.front();
    AimWorking working;
    const AimResult result = spec.chase.aim(aimInputsOf(stage.rules, at, spec.corner, inputs, {}, stop), &working);
    return aimFrom(spec, spec.chase, result, std::move(working), inputs.player);
}

std::optional<Aim> currentAim(const Stage& stage, const GameState& state, int ghost) {
    const Ghost& actor = state.ghostSlots[ghost];
    if (actor.status != GhostStatus::Roaming || actor.frightened || state.versus.seatOf(ghost))
        return {};
    const BoardGhost& spec = stage.board->ghosts()[ghost];
    AimWorking working;
    const AimResult result = aimOf(stage, state, ghost, &working);
    return aimFrom(spec, isChasing(stage, state, ghost) ? spec.chase : spec.scatter, result, std::move(working),
                   targetInputsOf(*stage.board, state, stage.board->square(actor.tile).cell).player);
}

} // namespace mw
