#include "engine/import/draft.h"

#include "engine/formats/translate.h"

namespace mw {

void requireMazeFits(qsizetype width, qsizetype height, TextPlace place) {
    if (width > maxMazeSide)
        throw FileError{tr("The maze is wider than the limit of %1 tiles.").arg(maxMazeSide), place};
    if (height > maxMazeSide)
        throw FileError{tr("The maze is taller than the limit of %1 tiles.").arg(maxMazeSide), place};
}

bool rowIsTunnel(const Maze& maze, int row) {
    return maze[{0, row}] == Tile::Tunnel && maze[{maze.width() - 1, row}] == Tile::Tunnel;
}

Draft::Draft(qsizetype width, qsizetype height) {
    if (width == 0 || height == 0)
        throw FileError{mw::tr("There is no maze in this file.")};
    requireMazeFits(width, height, {0, 0});
    maze = Maze(static_cast<int>(width), static_cast<int>(height), Tile::Floor);
}

void Draft::addGhost(Spot start) {
    ghosts.push_back({static_cast<Personality>(ghosts.size() % personalityKeys.size()), start});
}

void Draft::recut(Cell origin, int width, int height) {
    requireMazeFits(width, height, {0, 0});
    Maze cut(width, height, Tile::Wall);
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

} // namespace mw
