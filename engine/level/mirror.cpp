#include "engine/level/mirror.h"

namespace mw {

std::vector<Cell> Mirror::reflectionsOf(Cell cell, const Maze& maze) const {
    const Cell across{maze.width() - 1 - cell.x, maze.height() - 1 - cell.y};
    std::vector<Cell> images;
    if (leftRight)
        images.push_back({across.x, cell.y});
    if (topBottom)
        images.push_back({cell.x, across.y});
    if (leftRight && topBottom)
        images.push_back(across);
    return images;
}

std::vector<Cell> Mirror::imagesOf(Cell cell, const Maze& maze) const {
    std::vector<Cell> images = reflectionsOf(cell, maze);
    std::erase(images, cell);
    return images;
}

} // namespace mw
