#include "editor/tools/clip.h"

#include "engine/io/translate.h"

#include <QStringList>

#include <algorithm>

namespace mw {
namespace {

bool isInArea(const QRect& area, Cell cell) {
    return area.contains(cell.x, cell.y);
}

Spot shiftedSpot(Spot spot, Cell by) {
    return {spot.halfX + 2 * by.x, spot.halfY + 2 * by.y};
}

/// `last` is the center of the clip's bottom right tile.
Spot turnedSpot(Spot spot, Spot last, Turn turn) {
    const Spot rest{last.halfX - spot.halfX, last.halfY - spot.halfY};
    return std::array<Spot, 4>{{{rest.halfX, spot.halfY},
                                {spot.halfX, rest.halfY},
                                {rest.halfY, spot.halfX},
                                {spot.halfY, rest.halfX}}}[ordinal(turn)];
}

/// The clip's tiles without the marks that would give the maze a second start or fruit spot.
Maze withoutSpareMarks(Maze tiles, const Maze& maze) {
    for (const Tile mark : {Tile::Start, Tile::Fruit}) {
        const bool isElsewhere = countOf(maze, mark) > 0;
        const std::vector<Cell> marks = cellsOf(tiles, mark);
        for (const Cell cell : marks)
            // A pair marks one spot only while it lies side by side.
            if (isElsewhere || (marks.size() == 2 && cell == marks.front() + offset(Direction::Down)))
                tiles[cell] = Tile::Floor;
    }
    return tiles;
}

} // namespace

QRect areaOf(const Maze& maze) {
    return {0, 0, maze.width(), maze.height()};
}

QRect areaBetween(Cell one, Cell other) {
    return QRect::span({one.x, one.y}, {other.x, other.y});
}

Clip clipOf(const Level& level, const QRect& area) {
    const Cell corner{area.x(), area.y()};
    Clip clip{.tiles = Maze(area.width(), area.height())};
    clip.tiles.forEachCell([&](Cell cell) { clip.tiles[cell] = level.maze[cell + corner]; });
    for (const Cell cell : level.noUp)
        if (isInArea(area, cell))
            clip.noUp.push_back(cell - corner);
    for (GhostIndex ghost = 0; level.ghosts && ghost < level.ghosts->size(); ++ghost)
        if (const auto& start = (*level.ghosts)[ghost].start;
            start && isInArea(area, start->cell()) && isInArea(area, start->lowerCell()))
            clip.ghosts[ghost] = shiftedSpot(*start, corner * -1);
    for (GhostIndex ghost = 0; level.ghosts && ghost < level.ghosts->size(); ++ghost) {
        const std::vector<Cell>& patrol = (*level.ghosts)[ghost].patrol;
        for (std::size_t stop = 0; stop < patrol.size(); ++stop)
            if (isInArea(area, patrol[stop]))
                clip.waypoints[{ghost, stop}] = patrol[stop] - corner;
    }
    return clip;
}

void eraseArea(Level& level, const QRect& area) {
    stampClip(level, {.tiles = Maze(area.width(), area.height(), Tile::Floor)}, {area.x(), area.y()});
}

Maze fittedTo(const Maze& tiles, const Maze& maze) {
    return withPortalsRenumbered(withoutSpareMarks(tiles, maze), maze);
}

void stampClip(Level& level, const Clip& clip, Cell corner) {
    Maze& maze = level.maze;
    const QRect area = areaOf(clip.tiles).translated(corner.x, corner.y);
    setTiles(maze, maze.cellsWhere([&](Cell cell) { return isInArea(area, cell); }), Tile::Floor);
    const Maze tiles = fittedTo(clip.tiles, maze);
    tiles.forEachCell([&](Cell cell) {
        if (maze.contains(cell + corner))
            maze[cell + corner] = tiles[cell];
    });
    std::erase_if(level.noUp, [&](Cell cell) { return isInArea(area, cell); });
    for (const Cell cell : clip.noUp)
        if (maze.contains(cell + corner))
            level.noUp.push_back(cell + corner);
    for (const auto& [ghost, start] : clip.ghosts)
        if (const Spot spot = shiftedSpot(start, corner); maze.contains(spot.cell()) && maze.contains(spot.lowerCell()))
            ownGhosts(level)[ghost].start = spot;
    for (const auto& [owner, cell] : clip.waypoints)
        if (maze.contains(cell + corner))
            ownGhosts(level)[owner.first].patrol[owner.second] = cell + corner;
}

Clip turned(const Clip& clip, Turn turn) {
    const Maze& tiles = clip.tiles;
    const Spot last = Spot::at({tiles.width() - 1, tiles.height() - 1});
    const auto turnedCell = [&](Cell cell) { return turnedSpot(Spot::at(cell), last, turn).cell(); };
    Clip result = clip;
    if (turn == Turn::Clockwise || turn == Turn::Counterclockwise)
        result.tiles = Maze(tiles.height(), tiles.width());
    tiles.forEachCell([&](Cell cell) { result.tiles[turnedCell(cell)] = turned(tiles[cell], turn); });
    std::ranges::transform(clip.noUp, result.noUp.begin(), turnedCell);
    std::ranges::transform(clip.gaps, result.gaps.begin(), turnedCell);
    for (auto& [ghost, start] : result.ghosts)
        start = turnedSpot(start, last, turn);
    for (auto& [owner, cell] : result.waypoints)
        cell = turnedCell(cell);
    return result;
}

QString clipText(const Clip& clip) {
    std::string text;
    for (const std::string& row : mazeRows(clip.tiles))
        text += row + '\n';
    return QString::fromStdString(text);
}

Result<Clip, QString> clipFromText(const QString& text) {
    const QStringList lines = QString(text).remove('\r').split('\n');
    std::vector<std::string> rows;
    std::size_t indent = std::string::npos;
    for (qsizetype y = 0; y < lines.size(); ++y) {
        const QString& line = lines[y];
        const auto stray = std::ranges::find_if(line, [](QChar glyph) { return !tileOf(glyph.toLatin1()); });
        if (stray != line.end())
            return tr("line %1, column %2: “%3” is not a tile").arg(y + 1).arg(stray - line.begin() + 1).arg(*stray);
        if (!rows.empty() || !line.trimmed().isEmpty())
            indent = std::min(indent, rows.emplace_back(line.toStdString()).find_first_not_of(' '));
    }
    while (!rows.empty() && rows.back().find_first_not_of(' ') == std::string::npos)
        rows.pop_back();
    for (std::string& row : rows)
        if (row.erase(0, indent).size() > maxMazeSide || rows.size() > maxMazeSide)
            return tr("it is more than %1 tiles on a side").arg(maxMazeSide);
    if (std::optional<Maze> tiles = mazeFromRows(rows))
        return Clip{.tiles = std::move(*tiles)};
    return tr("it holds no maze text");
}

} // namespace mw
