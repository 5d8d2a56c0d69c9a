#include "engine/level/placement.h"

#include <algorithm>

namespace mw {
namespace {

Cell defaultCorner(const Maze& maze, std::size_t corner) {
    const std::array<Cell, 4> corners{
        {{maze.width() - 3, -3}, {2, -3}, {maze.width() - 1, maze.height()}, {0, maze.height()}}};
    return corners[corner % corners.size()];
}

/// Outside the first door that has room, centered on the door if that is two tiles wide.
std::optional<Spot> doorstep(const Maze& maze) {
    const auto isFree = [&](Cell cell) {
        return canWalk(Walker::Ghost, maze[cell]) && maze[cell] != Tile::Start && !steersWalkers(maze[cell]);
    };
    for (const Cell door : cellsOf(maze, Tile::Door)) {
        for (const Direction out : allDirections) {
            const Cell outside = maze.neighbor(door, out);
            if (!isFree(outside) || !isIndoors(maze[maze.neighbor(door, opposite(out))]))
                continue;
            const Cell right = offset(Direction::Right);
            const bool wide = !isHorizontal(out) && maze.contains(door + right) && maze[door + right] == Tile::Door &&
                              isFree(outside + right);
            return Spot{outside.x * 2 + (wide ? 1 : 0), outside.y * 2};
        }
    }
    return std::nullopt;
}

/// Places in the house, best first: its middle, then with elbow room round that, then any tile.
std::vector<Spot> houseSeats(const Maze& maze) {
    const std::vector<Cell> house = cellsOf(maze, Tile::House);
    if (house.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(house, {}, &Cell::x);
    const Spot middle{left.x + right.x, (house.front().y + house.back().y) / 2 * 2};
    std::vector<Spot> seats;
    for (const Cell shift : {Cell{0, 0}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}}) {
        const Spot seat{middle.halfX + 2 * shift.x, middle.halfY + 2 * shift.y};
        if (canHoldGhost(maze, seat) && maze[seat.cell()] == Tile::House && maze[seat.lowerCell()] == Tile::House)
            seats.push_back(seat);
    }
    for (const Cell cell : house)
        seats.push_back(Spot::at(cell));
    return seats;
}

void fillInStarts(const Maze& maze, std::vector<GhostSpec>& ghosts) {
    const std::vector<Spot> seats = houseSeats(maze);
    if (seats.empty())
        return;
    const auto hunter = std::ranges::find(ghosts, Personality::Hunter, &GhostSpec::personality);
    if (hunter != ghosts.end() && !hunter->start)
        hunter->start = doorstep(maze);
    const auto sitters = [&](Spot seat) { return std::ranges::count(ghosts, std::optional(seat), &GhostSpec::start); };
    for (GhostSpec& ghost : ghosts)
        if (!ghost.start)
            ghost.start = std::ranges::min(seats, {}, sitters);
}

} // namespace

std::vector<GhostSpec>& ownGhosts(Level& level) {
    return level.ghosts.emplace(ghostSpecs(level));
}

void removeGhost(Level& level, GhostIndex ghost) {
    const auto place = static_cast<std::ptrdiff_t>(ghost);
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    ghosts.erase(ghosts.begin() + place);
    for (TableRow& row : level.table)
        for (auto& [column, values] : row.cells)
            if (isReleaseList(column) && ghost < values.size())
                values.erase(values.begin() + place);
}

std::vector<GhostSpec> ghostSpecs(const Level& level) {
    if (level.ghosts)
        return *level.ghosts;
    if (countOf(level.maze, Tile::House) == 0)
        return {};
    return {{Personality::Hunter}, {Personality::Ambusher}, {Personality::Flanker}, {Personality::Wanderer}};
}

std::vector<GhostSpec> placeGhosts(const Level& level) {
    std::vector<GhostSpec> ghosts = ghostSpecs(level);
    std::array<std::size_t, personalityKeys.size()> twinsSeen{};
    for (GhostSpec& ghost : ghosts) {
        const std::size_t kind = ordinal(ghost.personality);
        ghost.corner = ghost.corner.value_or(defaultCorner(level.maze, kind + twinsSeen[kind]++));
    }
    if (std::ranges::any_of(ghosts, [](const GhostSpec& ghost) { return !ghost.start; }))
        fillInStarts(level.maze, ghosts);
    return ghosts;
}

Cell nearestAllowedCorner(const Maze& maze, Cell corner) {
    const auto within = [](int value, int side) {
        return std::clamp(value, -maxCornerReach, side + maxCornerReach - 1);
    };
    return {within(corner.x, maze.width()), within(corner.y, maze.height())};
}

bool canHoldGhost(const Maze& maze, Spot spot) {
    const Cell a = spot.lowerCell();
    const Cell b = spot.cell();
    return maze.contains(a) && maze.contains(b) && (a.x == b.x || a.y == b.y) && !isSolid(maze[a]) &&
           !isSolid(maze[b]) && isIndoors(maze[a]) == isIndoors(maze[b]) &&
           (a == b ? !lockOf(maze[a]) : !steersWalkers(maze[a]) && !steersWalkers(maze[b]));
}

} // namespace mw
