#include "engine/scene/tile_shape.h"

namespace mw {
namespace {

constexpr std::array<Cell, 8> eightAround{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Unlike walking, drawing does not wrap: each edge of the maze is finished by itself.
Tile tileOr(Tile outside, const Maze& maze, Cell cell) {
    return maze.contains(cell) ? maze[cell] : outside;
}

Surroundings alikeAround(const Maze& maze, Cell cell, Tile outside) {
    Surroundings alike;
    const Tile tile = maze[cell];
#pragma GCC unroll 8
    for (const Cell apart : eightAround)
        if (tileOr(outside, maze, cell + apart) == tile)
            alike.add(apart);
    return alike;
}

TileShape wallShapeAt(const Maze& maze, Cell cell) {
    TileShape shape{Tile::Wall, alikeAround(maze, cell, Tile::Void)};
    for (const Direction side : allDirections) {
        const Tile beside = tileOr(Tile::Void, maze, cell + offset(side));
        if (beside == Tile::Door)
            shape.doors = shape.doors.with(side);
        else if (beside == Tile::Gate)
            shape.gates = shape.gates.with(side);
    }
    return shape;
}

} // namespace

Surroundings barEndsAt(const Maze& maze, Cell cell) {
    const auto beside = [&](Direction side) { return tileOr(Tile::Void, maze, cell + offset(side)); };
    Exits walls;
    Exits bars;
    for (const Direction side : allDirections) {
        if (beside(side) == Tile::Wall)
            walls = walls.with(side);
        else if (beside(side) == Tile::Door || beside(side) == Tile::Gate || gateOf(beside(side)))
            bars = bars.with(side);
    }
    const bool spans = !walls.empty() && walls.has(opposite(walls.first()));
    Exits sides = spans ? walls : walls.with(bars);
    if (sides.empty())
        sides = sides.with(Direction::Left);
    if (sides.isSingle())
        sides = sides.with(opposite(sides.first()));
    Surroundings ends;
    for (const Direction side : sides)
        ends.add(offset(side));
    return ends;
}

TileShape shapeAt(const Maze& maze, Cell cell) {
    const Tile tile = maze[cell];
    switch (tile) {
    case Tile::Wall:
        return wallShapeAt(maze, cell);
    case Tile::House:
        return {tile, alikeAround(maze, cell, Tile::Void)};
    case Tile::Tunnel:
        return {tile, alikeAround(maze, cell, Tile::Tunnel)};
    case Tile::Door:
    case Tile::Gate:
        return {tile, barEndsAt(maze, cell)};
    default:
        return {tile};
    }
}

} // namespace mw
