#include "engine/formats/translate.h"
#include "engine/import/draft.h"
#include "engine/level/flood.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"

#include <algorithm>

namespace mw {
namespace {

/// Our edges always wrap, so a maze whose own do not needs a wall wherever two open ones face each other.
void closeFalseWraps(Draft& draft) {
    if (draft.edgesWrap)
        return;
    const Maze& maze = draft.maze;
    const DistanceField reach = distancesFrom(maze, {outdoorTile(draft)}, Walker::Eyes);
    const auto wraps = [&](Cell cell, Direction out) {
        return reach[cell] != unreachable && !isSolid(maze[maze.neighbor(cell, out)]);
    };
    Cell margin;
    for (int y = 0; y < maze.height(); ++y)
        if (wraps({0, y}, Direction::Left) && !rowIsTunnel(maze, y))
            margin.x = 1;
    for (int x = 0; x < maze.width(); ++x)
        if (wraps({x, 0}, Direction::Up))
            margin.y = 1;
    if (margin == Cell{})
        return;
    draft.recut(margin * -1, maze.width() + 2 * margin.x, maze.height() + 2 * margin.y);
    draft.notes << tr("A wall was added along open edges that do not wrap in this format.");
}

template <typename Test>
void replaceAndNote(ImportedLevel& imported, Tile tile, const QString& note, Test test) {
    const std::vector<Cell> cells = imported.level.maze.cellsWhere(test);
    setTiles(imported.level.maze, cells, tile);
    if (!cells.empty())
        imported.notes << note.arg(cells.size());
}

void clearOutOfReach(ImportedLevel& imported) {
    const Maze& maze = imported.level.maze;
    std::vector<Cell> starts = cellsOf(maze, Tile::Start);
    const DistanceField player = distancesFrom(maze, starts, Walker::Player);
    replaceAndNote(imported, Tile::Floor, tr("Dots dropped for being out of the player's reach: %1."),
                   [&](Cell cell) { return isEdible(maze[cell]) && player[cell] == unreachable; });
    replaceAndNote(imported, Tile::Floor, tr("Fruit spots dropped for being out of the player's reach: %1."),
                   [&](Cell cell) { return maze[cell] == Tile::Fruit && player[cell] == unreachable; });

    starts.clear();
    for (const GhostSpec& ghost : placeGhosts(imported.level))
        if (ghost.start)
            starts.push_back(ghost.start->cell());
    const DistanceField ghosts = distancesFrom(maze, starts, Walker::Eyes);
    replaceAndNote(imported, Tile::Void, tr("Tiles closed because nobody can reach them: %1."), [&](Cell cell) {
        return !isSolid(maze[cell]) && player[cell] == unreachable && ghosts[cell] == unreachable;
    });
    replaceAndNote(
        imported, Tile::Floor, tr("Tunnel mouths that face a wall, which became floor: %1."), [&](Cell cell) {
            return maze[cell] == Tile::Tunnel && std::ranges::any_of(partnersOf(maze, cell), [&](Cell partner) {
                       return !canWalk(Walker::Ghost, maze[partner]);
                   });
        });
}

/// Otherwise small blocks would be drawn filled, and large ones as rings.
void fillOutlines(Maze& maze) {
    const auto isVoid = [&](Cell cell) { return maze[cell] == Tile::Void; };
    const auto isVoidAtEdge = [&](Cell cell) { return isVoid(cell) && !partnersOf(maze, cell).empty(); };
    const DistanceField outside = floodFrom(maze, maze.cellsWhere(isVoidAtEdge), isVoid);
    for (const Cell cell : cellsOf(maze, Tile::Void))
        if (outside[cell] == unreachable)
            maze[cell] = Tile::Wall;
}

void dropIdleNoUpMarks(ImportedLevel& imported) {
    const Maze& maze = imported.level.maze;
    const auto isIdle = [&](Cell cell) { return !maze.contains(cell) || !canWalk(Walker::Ghost, maze[cell]); };
    if (const auto dropped = std::erase_if(imported.level.noUp, isIdle))
        imported.notes << tr("No-up marks dropped for lying off the corridors: %1.").arg(dropped);
}

void judgeImport(ImportedLevel& imported) {
    for (const Problem& problem : validate(imported.level)) {
        if (problem.code == ProblemCode::NoDots)
            throw FileError{tr("The player cannot reach any dot.")};
        if (isError(problem.code))
            throw FileError{toText(problem.message) + '.'};
        if (problem.code == ProblemCode::GhostSealed || problem.code == ProblemCode::NoGhosts)
            imported.notes << toText(problem.message) + '.';
    }
}

} // namespace

ImportedLevel finishDraft(Draft draft) {
    if (draft.written && draft.players.size() == 1 && !hasErrors(validate(*draft.written)))
        return {std::move(*draft.written), std::move(draft.notes)};
    closeFalseWraps(draft);
    const Cell outdoors = outdoorTile(draft);
    findHouses(draft, outdoors);
    settlePlayer(draft, outdoors);
    settleFruit(draft);

    ImportedLevel imported{draft.written.value_or(Level())};
    imported.level.ghosts = settleGhosts(draft);
    imported.level.maze = std::move(draft.maze);
    imported.level.noUp = std::move(draft.noUp);
    imported.level.colors = std::move(draft.colors);
    imported.notes = std::move(draft.notes);
    clearOutOfReach(imported);
    if (draft.wallsAreOutlines)
        fillOutlines(imported.level.maze);
    dropIdleNoUpMarks(imported);
    judgeImport(imported);
    return imported;
}

} // namespace mw
