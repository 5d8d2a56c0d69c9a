#include "editor/tools/pen.h"

#include "editor/document/piece_edits.h"
#include "editor/document/tile_edits.h"
#include "engine/formats/translate.h"

#include <cstdlib>

namespace mw {

Tile reflectedTile(Tile tile, Cell cell, Cell image) {
    if (image.x != cell.x)
        tile = turned(tile, Turn::FlipLeftRight);
    return image.y != cell.y ? turned(tile, Turn::FlipTopBottom) : tile;
}

bool isKeptByMirror(Tile tile, Tile facing) {
    if (portalOf(tile))
        return !portalOf(facing);
    return tile == Tile::Start || tile == Tile::Fruit || (sourceOf(tile) && !sourceOf(facing)) ||
           (tile == Tile::Exit && facing != Tile::Exit);
}

void Pen::paint(Level& level, const std::vector<Cell>& cells, bool erases) const {
    const auto touch = [&](Cell cell, Cell original) {
        if (!ink.tile)
            setNoUp(level, cell, !erases);
        else if (erases)
            eraseTile(level, cell);
        else
            paintTile(level, cell, reflectedTile(*ink.tile, original, cell));
    };
    for (const Cell cell : cells) {
        if (!level.maze.contains(cell))
            continue;
        const Tile old = level.maze[cell];
        touch(cell, cell);
        for (const Cell image : mirror.imagesOf(cell, level.maze))
            if (!ink.tile || !isKeptByMirror(level.maze[image], old))
                touch(image, cell);
    }
}

void Pen::paintAlong(Level& level, const std::vector<Cell>& path, bool erases) const {
    if (!ink.tile || !arrowOf(*ink.tile)) {
        paint(level, path, erases);
        return;
    }
    Pen turning = *this;
    for (std::size_t place = 0; place < path.size(); ++place) {
        // The last arrow goes on as the one before it.
        for (const Direction way : allDirections)
            if (place + 1 < path.size() && path[place] + offset(way) == path[place + 1])
                turning.ink.tile = arrowTile(way);
        turning.paint(level, {path[place]}, erases);
    }
}

std::vector<Cell> Pen::affectedCells(const Maze& maze, const std::vector<Cell>& cells) const {
    std::vector<Cell> reached;
    const auto add = [&](Cell cell) {
        reached.push_back(cell);
        if (ink.tile == Tile::Tunnel)
            for (const Cell partner : partnersOf(maze, cell))
                reached.push_back(partner);
    };
    for (const Cell cell : cells) {
        if (!maze.contains(cell))
            continue;
        add(cell);
        for (const Cell image : mirror.imagesOf(cell, maze))
            add(image);
    }
    return reached;
}

Spot Pen::snapToAxis(const Maze& maze, Spot spot) const {
    const int axis = maze.width() - 1;
    return mirror.leftRight && std::abs(spot.halfX - axis) <= 1 ? Spot{axis, spot.halfY} : spot;
}

QString Pen::undoLabel(bool erases) const {
    return erases ? mw::tr("Erase")
                  : mw::tr("Paint %1").arg(ink.tile && arrowOf(*ink.tile) ? mw::tr(ink.label) : ink.name());
}

} // namespace mw
