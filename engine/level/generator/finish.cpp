#include "engine/level/generator/generator.h"

#include "engine/level/furnish.h"
#include "engine/level/generator/corridors.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"

#include <algorithm>
#include <limits>
#include <set>

// "Finish it for me": finds what a selection or an outline leaves to fill, and fills it.

namespace mw {
namespace {

using TileMask = Grid<char>;

/// The tiles of a ring of corridor round one wall.
constexpr std::size_t leastFilling = 8;

/// Any of the cell and the eight round it.
bool anyAround(const Maze& maze, Cell cell, const CellTest& test) {
    return anyInBox(cell - Cell{1, 1}, cell + Cell{1, 1}, [&](Cell at) { return maze.contains(at) && test(at); });
}

TileMask maskOf(const Maze& maze, const std::vector<Cell>& cells) {
    TileMask mask(maze.width(), maze.height());
    for (const Cell cell : cells)
        mask[cell] = 1;
    return mask;
}

/// A sketch has lines and rooms, but hardly a place where narrow corridors meet.
bool hasCorridors(const Maze& maze) {
    const auto isJunction = [&](Cell cell) {
        const auto isWall = [&](Cell step) { return isSolid(maze[cell + step]); };
        return maze.isInner(cell) && !isWall({}) && exitsFrom(maze, cell, Walker::Player).count() >= 3 &&
               std::ranges::all_of(diagonalOffsets, isWall);
    };
    return maze.cellsWhere(isJunction).size() >= 8;
}

/// The ink and all that it encloses, once gaps of up to twice `reach` are bridged.
std::vector<Cell> enclosedBy(const Maze& maze, std::vector<Cell> ink, int reach) {
    // With a margin, the outside flows round a drawing that comes near the edge.
    const Cell margin{reach + 1, reach + 1};
    const Maze sheet(maze.width() + 2 * margin.x, maze.height() + 2 * margin.y);
    const auto anywhere = [](Cell) { return true; };
    for (Cell& cell : ink)
        cell = cell + margin;
    const DistanceField toInk = floodFrom(sheet, std::move(ink), anywhere);
    const DistanceField open = floodFrom(sheet, {Cell{}}, [&](Cell cell) { return toInk[cell] > reach; });
    const DistanceField toOpen =
        floodFrom(sheet, sheet.cellsWhere([&](Cell cell) { return open[cell] != unreachable; }), anywhere);
    return maze.cellsWhere([&](Cell cell) { return toOpen[cell + margin] > reach; });
}

/// A line of wall that runs into the room's own wall goes on along it, to where a line leaves that side again.
std::vector<Cell> continuedAlongEdges(const Maze& maze, std::vector<Cell> ink) {
    const TileMask isInk = maskOf(maze, ink);
    for (const Cell inward : directionOffsets) {
        const auto met = maze.cellsWhere(
            [&](Cell at) { return !maze.contains(at - inward) && maze.contains(at + inward) && isInk[at + inward]; });
        if (met.empty())
            continue;
        const Cell along{inward.y * inward.y, inward.x * inward.x};
        for (Cell cell = met.front(); cell != met.back() + along; cell = cell + along)
            ink.push_back(cell);
    }
    return ink;
}

/// What an outline encloses. Closing its gaps blurs the shape, so each bolder guess must enclose much more to be taken.
std::vector<Cell> shapeWithin(const Maze& maze, const std::vector<Cell>& ink) {
    std::vector<Cell> shape;
    for (const std::vector<Cell>& line : {ink, continuedAlongEdges(maze, ink)})
        for (int reach = 0; reach <= 3; ++reach)
            if (std::vector<Cell> wider = enclosedBy(maze, line, reach); 2 * wider.size() > 3 * shape.size())
                shape = std::move(wider);
    return shape;
}

/// The level made ready, and the tiles to fill.
struct Unfinished {
    Level level;
    std::vector<Cell> region;
    Mirror mirror;
    /// It needs a house, a start and energizers too.
    bool isWhole = false;
};

/// The drawn shape as solid wall in a void. No region if the outline is not closed.
Unfinished partInOutline(Level level) {
    const Maze drawn = level.maze;
    const auto edge = drawn.cellsWhere([&](Cell cell) {
        return std::min({cell.x, cell.y, drawn.width() - 1 - cell.x, drawn.height() - 1 - cell.y}) == 1;
    });
    const bool isCarved =
        2 * std::ranges::count_if(edge, [&](Cell cell) { return isSolid(drawn[cell]); }) > std::ssize(edge);
    const std::vector<Cell> ink = drawn.cellsWhere([&](Cell cell) {
        const Tile tile = drawn[cell];
        return drawn.isInner(cell) && tile != Tile::Start && (isCarved ? !isSolid(tile) : tile != Tile::Floor);
    });
    const auto room = drawn.cellsWhere([&](Cell cell) { return drawn.isInner(cell); });
    const bool isWallDrawn = !ink.empty() && isSolid(drawn[ink.front()]);
    const std::vector<Cell> shape = ink.empty() ? room : shapeWithin(drawn, ink);
    const TileMask isShape = maskOf(drawn, shape);
    std::vector<Cell> region = shape;
    std::erase_if(region, [&](Cell cell) {
        return !drawn.isInner(cell) || (isWallDrawn && anyAround(drawn, cell, [&](Cell at) { return !isShape[at]; }));
    });
    // A few walls inside are an eye or a wing, and stay. Many are the shape itself.
    const auto isWall = [&](Cell cell) { return isSolid(drawn[cell]); };
    if (3 * std::ranges::count_if(region, isWall) < std::ssize(region))
        std::erase_if(region, isWall);
    const TileMask isRegion = maskOf(drawn, region);
    drawn.forEachCell([&](Cell cell) {
        const bool isKept = isShape[cell] || anyAround(drawn, cell, [&](Cell at) { return isRegion[at]; });
        level.maze[cell] = isKept ? Tile::Wall : Tile::Void;
    });
    return {std::move(level), std::move(region), {}, true};
}

/// All but plain walls and corridors stays where it is, with the walls round it, which lead the new corridors to it.
Unfinished partInSelection(const FinishRequest& request) {
    const Maze& maze = request.level.maze;
    TileMask isFixed = maskOf(maze, maze.cellsWhere([&](Cell cell) {
        const Tile tile = maze[cell];
        return tile == Tile::Start
                   ? touches(maze, cell, Tile::Wall) && exitsFrom(maze, cell, Walker::Player).count() > 1
                   : tile != Tile::Wall && tile != Tile::Floor && tile != Tile::Dot;
    }));
    for (const GhostSpec& ghost : placeGhosts(request.level))
        if (ghost.start && maze.contains(ghost.start->cell()) && maze.contains(ghost.start->lowerCell()))
            isFixed[ghost.start->cell()] = isFixed[ghost.start->lowerCell()] = 1;
    const auto stays = [&](Cell cell) {
        return !maze.isInner(cell) || isFixed[cell] ||
               (isSolid(maze[cell]) && anyAround(maze, cell, [&](Cell at) { return isFixed[at]; }));
    };
    TileMask isRegion(maze.width(), maze.height());
    for (const Cell cell : request.selection) {
        const std::vector<Cell> twins = twinsOf(cell, maze, request.mirror);
        for (const Cell twin : twins)
            isRegion[twin] = std::ranges::none_of(twins, stays) ? 1 : 0;
    }
    Unfinished part{request.level, maze.cellsWhere([&](Cell cell) { return isRegion[cell]; }), request.mirror};
    const auto isBuilt = [&](Cell cell) {
        return !isRegion[cell] && !isSolid(maze[cell]) && maze[cell] != Tile::Start;
    };
    part.isWhole = maze.cellsWhere(isBuilt).empty();
    if (part.isWhole)
        setTiles(part.level.maze, cellsOf(maze, Tile::Start), Tile::Wall);
    setTiles(part.level.maze, part.region, Tile::Wall);
    return part;
}

/// Whether these cells have their walls where their reflections do.
bool isMirrored(const Maze& maze, const std::vector<Cell>& cells, Mirror mirror) {
    return std::ranges::all_of(cells, [&](Cell cell) {
        return std::ranges::all_of(mirror.imagesOf(cell, maze),
                                   [&](Cell twin) { return isSolid(maze[twin]) == isSolid(maze[cell]); });
    });
}

/// Builds a house near `wanted` if the region has room, with the start below it, and takes its plot from the region.
void addHouse(Unfinished& part, Cell wanted) {
    Maze& maze = part.level.maze;
    const TileMask isRegion = maskOf(maze, part.region);
    const auto fits = [&](Cell middle) {
        if ((part.mirror.leftRight && middle.x != maze.width() / 2) ||
            (part.mirror.topBottom && middle.y != (maze.height() - 1) / 2))
            return false;
        const HousePlot plot = housePlotAt(maze, middle);
        return !anyInBox(plot.first, plot.last, [&](Cell cell) { return !isRegion[cell]; });
    };
    // The house must leave as much again for the maze.
    if (!hasRoomForHouse(maze) || std::ssize(part.region) < 2 * leastMazeForHouse.x * (leastMazeForHouse.y - 2L))
        return;
    const auto middle = cheapestOf(maze.cellsWhere(fits), [&](Cell cell) { return distanceSquared(cell, wanted); });
    if (!middle)
        return;
    HousePlot plot = housePlotAt(maze, *middle);
    part.level = withHouseStamped(std::move(part.level), *middle);
    // Between an even number of rows, only a house that is one taller lies on the axis.
    if (part.mirror.topBottom && maze.height() % 2 == 0) {
        for (int y = ++plot.last.y; y > middle->y; --y)
            for (int x = plot.first.x; x <= plot.last.x; ++x)
                maze[{x, y}] = maze[{x, y - 1}];
    }
    plot.markMiddle(maze, plot.first.y, Tile::Fruit);
    plot.markMiddle(maze, plot.last.y, Tile::Start);
    std::erase_if(part.region, [&](Cell cell) { return plot.depthOf(cell) >= 0; });
}

/// Joins the parts of a shape, and gives it energizers, and ghosts if no house did.
void completeWhole(Unfinished& part, Cell first, Cell last) {
    Maze& maze = part.level.maze;
    connectToPlayer(maze, cellsOf(maze, Tile::Dot), {});
    const auto isBare = [&](Cell cell) { return maze[cell] == Tile::Void && !isBuried(maze, cell); };
    setTiles(maze, maze.cellsWhere(isBare), Tile::Wall);
    std::vector<Cell> dots = cellsOf(maze, Tile::Dot);
    const Cell start = cellsOf(maze, Tile::Start).front();
    if (countOf(maze, Tile::House) == 0 && dots.size() > 3 * leastFilling) {
        if (ownGhosts(part.level).empty())
            part.level.ghosts->emplace_back();
        for (GhostSpec& ghost : *part.level.ghosts)
            ghost.start = Spot::at(std::ranges::max(dots, {}, [&](Cell cell) { return distanceSquared(cell, start); }));
    }
    for (const Cell corner : {first, last, Cell{first.x, last.y}, Cell{last.x, first.y}}) {
        const auto nearest = cheapestOf(dots, [&](Cell cell) { return distanceSquared(cell, corner); });
        if (!nearest)
            break;
        for (const Cell twin : twinsOf(*nearest, maze, part.mirror)) {
            maze[twin] = maze[twin] == Tile::Dot ? Tile::Energizer : maze[twin];
            std::erase_if(dots, [&](Cell cell) { return distanceSquared(cell, twin) < 7 * 7; });
        }
    }
}

std::optional<Level> filled(Unfinished part, Random& random) {
    Maze& maze = part.level.maze;
    const auto [left, right] = std::ranges::minmax(part.region, {}, &Cell::x);
    const Cell first{left.x, part.region.front().y};
    const Cell last{right.x, part.region.back().y};
    const Cell middle{(first.x + last.x) / 2, (first.y + last.y) / 2};
    if (part.isWhole)
        addHouse(part, middle + Cell{random.below(5) - 2, random.below(5) - 2});
    const Cell overhang{random.below(3), random.below(3)};
    maze = withCorridors(maze, part.region, part.mirror, random.next(), overhang);
    std::erase_if(part.region, [&](Cell cell) { return isSolid(maze[cell]); });
    if (part.region.empty() || !isMirrored(maze, part.region, part.mirror))
        return std::nullopt;
    const Cell low{middle.x, (middle.y + last.y) / 2};
    if (countOf(maze, Tile::Start) == 0)
        maze[std::ranges::min(part.region, {}, [&](Cell cell) { return distanceSquared(cell, low); })] = Tile::Start;
    if (part.isWhole)
        completeWhole(part, first, last);
    std::erase_if(part.level.noUp, [&](Cell mark) { return maze.contains(mark) && isSolid(maze[mark]); });
    return std::move(part.level);
}

/// Compares fillings by the problems that they add. What was wrong outside the region may stay wrong.
class FillingJudge {
public:
    FillingJudge(const Level& before, const Unfinished& part) : m_region(part.region) {
        const TileMask isRegion = maskOf(before.maze, part.region);
        for (const Problem& problem : part.isWhole ? std::vector<Problem>() : validate(before)) {
            m_oldCodes.insert(problem.code);
            for (const Cell cell : problem.tiles)
                if (isRegion.contains(cell) && !isRegion[cell])
                    m_oldFlaws.emplace(problem.code, cell);
        }
    }

    /// Counts open areas, which some shapes force, and wall that lines no corridor. None for a new error or dead end.
    std::optional<std::ptrdiff_t> blemishesOf(const Level& level) const {
        const Maze& maze = level.maze;
        std::ptrdiff_t blemishes = std::ranges::count_if(m_region, [&](Cell cell) { return isBuried(maze, cell); });
        for (const Problem& problem : validate(level)) {
            const auto added = std::ranges::count_if(
                problem.tiles, [&](Cell cell) { return !m_oldFlaws.contains({problem.code, cell}); });
            if (added == 0 && m_oldCodes.contains(problem.code))
                continue;
            if (isError(problem.code) || problem.code == ProblemCode::DeadEnd)
                return std::nullopt;
            blemishes += problem.code == ProblemCode::OpenArea ? 5 * added : 0;
        }
        return blemishes;
    }

private:
    std::vector<Cell> m_region;
    std::set<ProblemCode> m_oldCodes;
    std::set<std::pair<ProblemCode, Cell>> m_oldFlaws;
};

} // namespace

std::optional<Message> findFillings(const FinishRequest& request, Seed seed, std::vector<Maze> known,
                                    const std::function<bool(const std::optional<Level>&)>& take) {
    const Maze& before = request.level.maze;
    if (request.selection.empty() && hasCorridors(before))
        return Message{translatable("This maze has its corridors already. Select the part to fill anew, or draw an "
                                    "outline in an empty room."),
                       {}};
    Unfinished part = request.selection.empty() ? partInOutline(request.level) : partInSelection(request);
    if (part.region.size() < leastFilling && request.selection.empty())
        return Message{translatable("No outline encloses enough room. Close its gaps, or draw it larger."), {}};
    if (part.region.size() < leastFilling)
        return Message{translatable("The selection has too little room. Select more walls and corridors."), {}};
    // A shape that is symmetric stays so, whether or not the mirror is on.
    Maze shape = part.level.maze;
    setTiles(shape, part.region, Tile::Dot);
    part.mirror.leftRight |= part.isWhole && isMirrored(shape, part.region, {.leftRight = true});
    part.mirror.topBottom |=
        part.isWhole && request.mirror.topBottom && isMirrored(shape, part.region, {.topBottom = true});

    const FillingJudge judge(request.level, part);
    const int triesEach = std::clamp(30'000 / before.size(), 1, 32);
    known.push_back(before);
    Random random(seed);
    for (int failures = 0; failures < 8;) {
        std::optional<Level> best;
        std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
        for (int tries = 0; tries < triesEach && fewest > 0; ++tries) {
            std::optional<Level> level = filled(part, random);
            if (!level || std::ranges::count(known, level->maze) > 0)
                continue;
            if (const auto blemishes = judge.blemishesOf(*level); blemishes && *blemishes < fewest) {
                fewest = *blemishes;
                best = std::move(level);
            }
        }
        failures = best ? 0 : failures + 1;
        if (best)
            known.push_back(best->maze);
        if (!take(best))
            return std::nullopt;
    }
    if (known.size() > 1)
        return Message{translatable("No more fillings were found. A larger area has more."), {}};
    if (request.selection.empty())
        return Message{translatable("The outline is open, or too thin for corridors. Close it, or draw it wider."), {}};
    return Message{translatable("No filling joins the corridors here without a dead end. Select more, with a corridor "
                                "that leads in. With a mirror on, both sides must be alike."),
                   {}};
}

} // namespace mw
