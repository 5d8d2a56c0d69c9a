#include "editor/document/ghost_preview.h"

#include "engine/level/placement.h"
#include "engine/sim/step.h"

#include <algorithm>

namespace mw {
namespace {

/// Ghosts walk gates as they do floor, so this ends every error about the player and changes no route.
void confinePlayer(Level& level) {
    Maze& maze = level.maze;
    const std::vector<Cell> open = maze.cellsWhere([&](Cell cell) {
        const Tile tile = maze[cell];
        const bool steersGhosts = arrowOf(tile) || lockOf(tile) || (portalOf(tile) && countOf(maze, tile) == 2);
        return canWalk(Walker::Ghost, tile) && !steersGhosts;
    });
    setTiles(maze, open, Tile::Gate);
    const auto gateBeside = [&](Cell cell) -> std::optional<Cell> {
        for (const Direction side : allDirections)
            if (maze[maze.neighbor(cell, side)] == Tile::Gate)
                return maze.neighbor(cell, side);
        return std::nullopt;
    };
    const auto start = std::ranges::find_if(open, [&](Cell cell) {
        const auto startsHere = [&](const GhostSpec& ghost) { return ghost.start && ghost.start->cell() == cell; };
        return gateBeside(cell) && std::ranges::none_of(*level.ghosts, startsHere);
    });
    if (start == open.end())
        return;
    maze[gateBeside(*start).value_or(*start)] = Tile::Dot;
    maze[*start] = Tile::Start;
}

Level forGhostsOnly(Level level) {
    level.ghosts = placeGhosts(level);
    level.table.clear();
    std::erase_if(level.noUp, [&](Cell mark) { return !level.maze.contains(mark); });
    std::erase_if(level.rules.overrides, [](const auto& entry) { return !fieldOf(entry.first).allows(entry.second); });
    // Left without a start, a ghost would be seated afresh as the house changes.
    std::erase_if(*level.ghosts, [](const GhostSpec& ghost) { return !ghost.start; });
    confinePlayer(level);
    return level;
}

/// Takes out the ghosts at fault, and walls up the tiles at fault.
void removeFaults(Level& level, const std::vector<Problem>& problems) {
    std::vector<GhostSpec>& ghosts = *level.ghosts;
    for (const Problem& problem : problems) {
        if (!isError(problem.code))
            continue;
        if (problem.key.size() > 1 && problem.key.front() == "ghosts") {
            ghosts[std::stoul(problem.key[1])].start.reset();
            continue;
        }
        setTiles(level.maze, problem.tiles, Tile::Wall);
    }
    std::erase_if(ghosts, [](const GhostSpec& ghost) { return !ghost.start; });
}

std::shared_ptr<const Board> boardForGhosts(const Level& drawn) {
    Level level = forGhostsOnly(drawn);
    // A removal can bring new errors: a ghost in a house that was walled up, and then the floor that only it reached.
    for (;;) {
        const auto board = Board::from(level);
        if (board)
            return *board;
        const Level before = level;
        removeFaults(level, board.error());
        if (level == before)
            return nullptr;
    }
}

} // namespace

std::vector<Aim> GhostPreview::aimsAt(Cell player, Direction facing) const {
    if (!stage)
        return {};
    const Board& board = *stage->board;
    const GameState state = newGame(*stage, 1, Countdown::Skip);
    Quarry quarry = quarryIn(board, state);
    quarry.player = player;
    quarry.facing = facing;
    std::vector<Aim> aims;
    aims.reserve(board.ghosts().size());
    for (int ghost = 0; ghost < state.ghostCount; ++ghost)
        aims.push_back(chaseAim(*stage, ghost, board.square(state.ghostSlots[ghost].tile).cell, quarry));
    return aims;
}

GhostPreview previewGhosts(const Level& level) {
    const std::shared_ptr<const Board> board = boardForGhosts(level);
    if (!board)
        return {};
    const Stage stage(board, 1);
    GhostPreview preview{stage, {}};
    for (int ghost = 0; ghost < std::ssize(board->ghosts()); ++ghost)
        preview.routes.push_back(scatterRoute(stage, ghost));
    return preview;
}

} // namespace mw
