#include "engine/import/draft.h"

#include "engine/formats/translate.h"
#include "engine/level/move_graph.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"

#include <algorithm>

// Completes a draft: settles the starts, and drops what cannot be reached.
namespace mw {
namespace {

constexpr std::size_t defaultGhostCount = personalityKeys.size();

/// The one or two tiles that a mark covers. A maze can spell only marks that lie side by side.
std::vector<Cell> tilesUnder(Spot spot) {
    const Cell cell = spot.cell();
    return spot.lowerCell().x == cell.x ? std::vector{cell} : std::vector{Cell{cell.x - 1, cell.y}, cell};
}

/// Where the first usable player mark stands, sparing a dot if half of it will do.
std::vector<Cell> markedStart(const Draft& draft) {
    const Maze& maze = draft.maze;
    const auto holdsDot = [&](Cell cell) { return isEdible(maze[cell]); };
    for (const Spot spot : draft.players) {
        std::vector<Cell> cells = tilesUnder(spot);
        std::erase_if(cells, [&](Cell cell) { return !maze.contains(cell) || !canWalk(Walker::Player, maze[cell]); });
        if (!std::ranges::all_of(cells, holdsDot))
            std::erase_if(cells, holdsDot);
        if (!cells.empty())
            return cells;
    }
    return {};
}

/// Half way from the house to the bottom, or else the middle.
Spot usualStart(const Maze& maze) {
    const std::vector<Cell> house = cellsOf(maze, Tile::House);
    if (house.empty())
        return {maze.width() - 1, maze.height() - 1};
    const auto [left, right] = std::ranges::minmax(house, {}, &Cell::x);
    return {left.x + right.x, (house.back().y + maze.height()) / 2 * 2};
}

/// The tiles under `wanted` if they all suit, or else the nearest one that does, if any.
template <typename Suits>
std::vector<Cell> tilesNear(const Maze& maze, Spot wanted, Suits suits) {
    std::vector<Cell> cells = tilesUnder(wanted);
    if (std::ranges::all_of(cells, [&](Cell cell) { return maze.contains(cell) && suits(cell); }))
        return cells;
    cells = maze.cellsWhere(suits);
    const auto apart = [&](Cell cell) { return distanceSquared(cell * 2, {wanted.halfX, wanted.halfY}); };
    return cells.empty() ? cells : std::vector{std::ranges::min(cells, {}, apart)};
}

std::vector<Cell> guessedStart(const Draft& draft, Cell outdoors) {
    const Maze& maze = draft.maze;
    DistanceField reach = distancesFrom(maze, {outdoors}, Walker::Player);
    for (const GhostSpec& ghost : draft.ghosts)
        if (maze.contains(ghost.start->cell()))
            reach[ghost.start->cell()] = unreachable;
    for (const Tile tile : {Tile::Floor, Tile::Dot}) {
        std::vector<Cell> cells = tilesNear(
            maze, usualStart(maze), [&](Cell cell) { return maze[cell] == tile && reach[cell] != unreachable; });
        if (!cells.empty())
            return cells;
    }
    return {outdoors};
}

/// The mark, or failing that one of its tiles.
std::optional<Spot> ghostStartAt(const Maze& maze, Spot mark) {
    for (const Spot spot : {mark, Spot::at(mark.cell()), Spot::at(mark.lowerCell())})
        if (canHoldGhost(maze, spot) && maze[spot.cell()] != Tile::Start && maze[spot.lowerCell()] != Tile::Start)
            return spot;
    return std::nullopt;
}

void dropMisplacedGhosts(Draft& draft) {
    const Maze& maze = draft.maze;
    int lostCorners = 0;
    for (GhostSpec& ghost : draft.ghosts) {
        ghost.start = ghostStartAt(maze, *ghost.start);
        if (ghost.corner && *ghost.corner != nearestAllowedCorner(maze, *ghost.corner)) {
            ghost.corner.reset();
            ++lostCorners;
        }
    }
    if (lostCorners > 0)
        draft.notes << tr("Scatter corners dropped for lying too far out: %1.").arg(lostCorners);
    if (const auto lost = std::erase_if(draft.ghosts, [](const GhostSpec& ghost) { return !ghost.start; }))
        draft.notes << tr("Ghosts dropped for starting in a wall, outside the maze or on the player: %1.").arg(lost);
}

/// Some games draw the whole house in ghost marks.
void thinCrowdedHouse(Draft& draft) {
    const auto isAtHome = [&](const GhostSpec& ghost) { return isIndoors(draft.maze[ghost.start->cell()]); };
    const std::size_t marks = std::ranges::count_if(draft.ghosts, isAtHome);
    if (marks <= defaultGhostCount)
        return;
    std::erase_if(draft.ghosts, isAtHome);
    const std::vector<GhostSpec> four = ghostSpecs({.maze = draft.maze});
    draft.ghosts.insert(draft.ghosts.begin(), four.begin(), four.end());
    draft.notes << tr("The house is filled with %1 ghost marks, and gets the usual four ghosts.").arg(marks);
}

bool rowIsTunnel(const Maze& maze, int row) {
    return maze[{0, row}] == Tile::Tunnel && maze[{maze.width() - 1, row}] == Tile::Tunnel;
}

/// A tile in the player's part of the maze: the start, or else a dot of the part with most. Throws FileError if there
/// are no dots.
Cell outdoorTile(const Draft& draft) {
    const Maze& maze = draft.maze;
    if (edibleCount(maze) == 0)
        throw FileError{tr("The maze has no dots to eat.")};
    if (const std::vector<Cell> start = markedStart(draft); !start.empty())
        return start.front();
    auto parts = regionsOf(maze, maze.cellsWhere([&](Cell cell) { return canWalk(Walker::Player, maze[cell]); }));
    for (std::vector<Cell>& part : parts)
        std::erase_if(part, [&](Cell cell) { return !isEdible(maze[cell]); });
    return std::ranges::max_element(parts, {}, [](const std::vector<Cell>& dots) { return dots.size(); })->front();
}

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

constexpr std::size_t maxPenTiles = 48;
constexpr std::size_t maxOpeningTiles = 4;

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

/// Makes wall of enclosed void. Otherwise small blocks would be drawn filled, and large ones as rings.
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

void settlePlayer(Draft& draft, Cell outdoors) {
    std::vector<Cell> start = markedStart(draft);
    if (start.empty()) {
        start = guessedStart(draft, outdoors);
        const QString note = draft.players.empty() ? tr("The player has no mark, and starts at (%1, %2).")
                                                   : tr("The player's mark is not on floor, and moved to (%1, %2).");
        draft.notes << note.arg(start.front().x).arg(start.front().y);
    } else if (draft.players.size() > 1) {
        draft.notes << tr("Player marks dropped besides the first: %1.").arg(draft.players.size() - 1);
    }
    if (const auto covered = std::ranges::count_if(start, [&](Cell cell) { return isEdible(draft.maze[cell]); }))
        draft.notes << tr("Dots dropped from under the player's start: %1.").arg(covered);
    setTiles(draft.maze, start, Tile::Start);
}

/// Needs the player's start.
void settleFruit(Draft& draft) {
    if (!draft.fruit)
        return;
    Maze& maze = draft.maze;
    const DistanceField reach = distancesFrom(maze, cellsOf(maze, Tile::Start), Walker::Player);
    const std::vector<Cell> cells = tilesNear(
        maze, *draft.fruit, [&](Cell cell) { return maze[cell] == Tile::Floor && reach[cell] != unreachable; });
    if (cells.empty())
        draft.notes << tr("The fruit spot was dropped: there is no empty floor for it.");
    else if (cells != tilesUnder(*draft.fruit))
        draft.notes << tr("The fruit spot moved to the empty floor at (%1, %2).").arg(cells[0].x).arg(cells[0].y);
    setTiles(maze, cells, Tile::Fruit);
}

/// Needs the player's start. Unset where the default ghosts will do.
std::optional<std::vector<GhostSpec>> settleGhosts(Draft& draft) {
    dropMisplacedGhosts(draft);
    if (draft.ghosts.empty()) {
        if (countOf(draft.maze, Tile::House) > 0)
            draft.notes << tr("No ghost is marked, so the house gets the usual four.");
        return std::nullopt;
    }
    thinCrowdedHouse(draft);
    if (draft.ghosts.size() > maxGhosts) {
        draft.notes
            << tr("Ghosts dropped past the limit of %1: %2.").arg(maxGhosts).arg(draft.ghosts.size() - maxGhosts);
        draft.ghosts.resize(maxGhosts);
    }
    return draft.ghosts;
}

} // namespace

void requireMazeFits(qsizetype width, qsizetype height, TextPlace place) {
    if (width > maxMazeSide)
        throw FileError{tr("The maze is wider than the limit of %1 tiles.").arg(maxMazeSide), place};
    if (height > maxMazeSide)
        throw FileError{tr("The maze is taller than the limit of %1 tiles.").arg(maxMazeSide), place};
}

Maze blankMaze(qsizetype width, qsizetype height, Tile fill) {
    if (width == 0 || height == 0)
        throw FileError{tr("There is no maze in this file.")};
    requireMazeFits(width, height);
    return {static_cast<int>(width), static_cast<int>(height), fill};
}

void Draft::addGhost(Spot start) {
    ghosts.push_back({static_cast<Personality>(ghosts.size() % personalityKeys.size()), start});
}

void Draft::recut(Cell origin, int width, int height) {
    Maze cut = blankMaze(width, height, Tile::Wall);
    cut.forEachCell([&](Cell cell) {
        const Cell old = cell + origin;
        if (maze.contains(old))
            cut[cell] = maze[old];
        else if (maze.contains({0, old.y}) && rowIsTunnel(maze, old.y))
            cut[cell] = Tile::Tunnel;
    });
    maze = std::move(cut);

    const auto move = [&](Spot& spot) { spot = {spot.halfX - 2 * origin.x, spot.halfY - 2 * origin.y}; };
    for (Spot& player : players)
        move(player);
    if (fruit)
        move(*fruit);
    for (GhostSpec& ghost : ghosts) {
        move(*ghost.start);
        if (ghost.corner)
            ghost.corner = *ghost.corner - origin;
    }
    for (Cell& mark : noUp)
        mark = mark - origin;
    if (written)
        for (std::vector<Ornament>* ornaments : {&written->props, &written->signs})
            for (Ornament& ornament : *ornaments)
                ornament.at = ornament.at - origin;
}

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
