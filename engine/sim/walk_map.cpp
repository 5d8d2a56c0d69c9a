#include "engine/sim/walk_map.h"

#include "engine/level/patrol_ways.h"

#include <limits>

namespace mw {
namespace {

/// Through arrows and gates. The two ends of a portal count as one tile.
DistanceField stepsFromLandmark(const Board& board, const Square& landmark) {
    const auto twinOf = [&](const Square& square) { return board.square(square.twin).cell; };
    return floodAlong(board.maze(), {landmark.cell, twinOf(landmark)}, [&](Cell cell, auto visit) {
        for (const TileIndex neighbor : board.square(board.maze().indexOf(cell)).neighbors) {
            if (const Square& next = board.square(neighbor); canWalk(Walker::Ghost, next.tile)) {
                visit(next.cell);
                visit(twinOf(next));
            }
        }
    });
}

Grid<int> labelGhostRegions(const Maze& maze, OpenGates open) {
    Grid<int> labels(maze.width(), maze.height(), -1);
    int label = 0;
    const auto isOpen = [&](Cell cell) { return canWalk(Walker::Ghost, maze[cell]) && open.admit(maze[cell]); };
    for (const auto& region : regionsOf(maze, maze.cellsWhere(isOpen))) {
        for (const Cell cell : region)
            labels[cell] = label;
        ++label;
    }
    // Portals may join any regions, so those that have one count as a single region.
    std::vector<bool> hasPortal(label);
    maze.forEachCell([&](Cell cell) {
        if (portalOf(maze[cell]))
            hasPortal[labels[cell]] = true;
    });
    maze.forEachCell([&](Cell cell) {
        if (labels[cell] >= 0 && hasPortal[labels[cell]])
            labels[cell] = label;
    });
    return labels;
}

WalkTile walkTileOf(const Square& square, SignalSet on) {
    const Exits exits = square.ghostExitsWith(on);
    WalkTile tile{.exitBits = exits.bits()};
    if (exits.empty() || exits.isSingle())
        tile.kind = exits.empty() ? WalkTile::NoExit : WalkTile::OneExit;
    else if (const Exits others = exits.without(Direction::Up); square.noUp && others.isSingle())
        tile.kind = static_cast<WalkTile::Kind>(others.first());
    else if (square.noUp)
        tile.exitBits = others.bits();
    return tile;
}

WalkMap::Layer layerOf(const Board& board, SignalSet on) {
    std::vector<WalkTile> tiles;
    tiles.reserve(board.squares().size());
    for (const Square& square : board.squares())
        tiles.push_back(walkTileOf(square, on));
    const auto isCrossing = [](WalkTile tile) { return tile.exits() == Exits::fromBits(0xF); };
    const bool isHall = 8 * std::ranges::count_if(tiles, isCrossing) > 7 * std::ssize(tiles);
    for (TileIndex tile = 0; tile < std::ssize(tiles); ++tile) {
        const Square& square = board.square(tile);
        const auto tileAt = [&](TileIndex index) { return tiles[index]; };
        if (isHall && isCrossing(tiles[tile]) && std::ranges::all_of(square.neighbors, isCrossing, tileAt))
            tiles[tile].kind = WalkTile::Hall;
        if (!board.maze().isInner(square.cell))
            tiles[tile].needsCare = 1;
        if (square.twin != tile)
            for (const TileIndex neighbor : square.neighbors)
                tiles[tile].needsCare = tiles[neighbor].needsCare = 1;
    }
    return {std::move(tiles), isHall};
}

} // namespace

Landmarks::Landmarks(const Board& board, const Grid<int>& regions) : m_steps(board.squares().size()) {
    const int played = regions[board.playerStart().cell()];
    std::vector<TileIndex> tiles;
    for (TileIndex tile = 0; tile < std::ssize(m_steps); ++tile)
        if (regions.values()[tile] == played)
            tiles.push_back(tile);

    // The corners give exact distances in an empty hall. Each of the rest is as far as can be from those before it.
    const int right = regions.width() - 1;
    const int bottom = regions.height() - 1;
    const std::array<Cell, 4> corners{{{0, 0}, {right, 0}, {0, bottom}, {right, bottom}}};
    // A tile that is cut off from a landmark counts as this far from it.
    constexpr int cutOff = std::numeric_limits<std::uint16_t>::max();
    std::vector<int> toNearest(m_steps.size(), cutOff);
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        const auto cost = [&](TileIndex tile) {
            return landmark < corners.size() ? distanceSquared(board.square(tile).cell, corners[landmark])
                                             : -toNearest[tile];
        };
        const DistanceField steps = stepsFromLandmark(board, board.square(std::ranges::min(tiles, {}, cost)));
        for (const TileIndex tile : tiles) {
            m_steps[tile][landmark] = static_cast<std::uint16_t>(std::min(steps.values()[tile], cutOff));
            toNearest[tile] = std::min(toNearest[tile], steps.values()[tile]);
        }
    }
}

WalkMap::WalkMap(const Board& board)
    : regions(labelGhostRegions(board.maze(), OpenGates::all())), gated(signalsIn(board.maze(), gateOf)) {
    // The flood may overlook a walk that the guided search finds, and the two must agree.
    if (board.hasPathfinders() && (board.hasPortals() || !hasArrowAtMark(board.level())))
        landmarks = Landmarks(board, regions);
    for (unsigned bits = 0; bits < signalSetCount; ++bits) {
        const SignalSet on = SignalSet::fromBits(bits);
        if (!gated.hasAll(on))
            continue;
        layers[bits] = layerOf(board, on);
        const auto isShut = [&](Tile tile) { return !OpenGates(on).admit(tile); };
        if (!landmarks.empty() && !board.hasPortals() && std::ranges::any_of(board.maze().values(), isShut))
            layers[bits].regions = labelGhostRegions(board.maze(), on);
    }
}

} // namespace mw
