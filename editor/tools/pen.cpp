#include "editor/tools/pen.h"

#include "editor/document/tile_edits.h"
#include "engine/io/translate.h"

#include <cstdlib>

namespace mw {

std::vector<Cell> Mirror::imagesOf(Cell cell, const Maze& maze) const {
    const Cell across{maze.width() - 1 - cell.x, maze.height() - 1 - cell.y};
    std::vector<Cell> images;
    if (leftRight)
        images.push_back({across.x, cell.y});
    if (topBottom)
        images.push_back({cell.x, across.y});
    if (leftRight && topBottom)
        images.push_back(across);
    std::erase(images, cell);
    return images;
}

void Pen::paint(Level& level, const std::vector<Cell>& cells, bool erases) const {
    const auto touch = [&](Cell cell) {
        if (!ink.tile)
            setNoUp(level, cell, !erases);
        else if (erases)
            eraseTile(level, cell);
        else
            paintTile(level, cell, *ink.tile);
    };
    for (const Cell cell : cells) {
        if (!level.maze.contains(cell))
            continue;
        touch(cell);
        for (const Cell image : mirror.imagesOf(cell, level.maze))
            if (!ink.tile || (level.maze[image] != Tile::Start && level.maze[image] != Tile::Fruit))
                touch(image);
    }
}

std::vector<Cell> Pen::reach(const Maze& maze, const std::vector<Cell>& cells) const {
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

Spot Pen::settle(const Maze& maze, Spot spot) const {
    const int axis = maze.width() - 1;
    return mirror.leftRight && std::abs(spot.halfX - axis) <= 1 ? Spot{axis, spot.halfY} : spot;
}

QString Pen::inkName() const {
    return tr(ink.label);
}

QString Pen::undoLabel(bool erases) const {
    return erases ? mw::tr("Erase") : mw::tr("Paint %1").arg(inkName());
}

} // namespace mw
