#include "engine/level/fixes.h"

#include "engine/level/validate.h"

namespace mw {
namespace {

void paintCells(Maze& maze, const std::vector<Cell>& cells, Tile tile) {
    for (const Cell cell : cells)
        maze[cell] = tile;
}

/// The tile that a problem's tiles can become with no judgment needed.
std::optional<Tile> safeReplacement(ProblemCode code) {
    if (code == ProblemCode::UnreachableDot)
        return Tile::Floor;
    return code == ProblemCode::UnreachableTile ? std::optional(Tile::Void) : std::nullopt;
}

} // namespace

std::vector<Fix> fixesFor(const Level& level, const Problem& problem) {
    const std::optional<Tile> tile = safeReplacement(problem.code);
    if (!tile)
        return {};
    Fix fix{{*tile == Tile::Void ? translatable("Turn it to void") : translatable("Remove the dots")}, level, false};
    paintCells(fix.result.maze, problem.tiles, *tile);
    return {fix};
}

Level withSafeFixes(Level level) {
    // Removing dots leaves sealed floor, which the next pass turns to void.
    for (bool changed = true; changed;) {
        changed = false;
        for (const Problem& problem : validate(level)) {
            if (const std::optional<Tile> tile = safeReplacement(problem.code)) {
                paintCells(level.maze, problem.tiles, *tile);
                changed = true;
            }
        }
    }
    return level;
}

} // namespace mw
