#include "editor/tools/clip.h"

#include "engine/formats/translate.h"
#include "engine/level/placement.h"

#include <QStringList>

#include <algorithm>
#include <functional>
#include <span>

namespace mw {
namespace {

bool isInArea(const QRect& area, Cell cell) {
    return area.contains(cell.x, cell.y);
}

bool isInArea(const QRect& area, Spot spot) {
    return isInArea(area, spot.cell()) && isInArea(area, spot.lowerCell());
}

/// What is left where an area is taken away: floor in a room, and else the wall or void that it was carved in.
Tile groundOf(const Maze& maze, const QRect& area) {
    // The outer wall says nothing, since a room has one too.
    const QRect around = area.adjusted(-3, -3, 3, 3) & areaOf(maze).adjusted(1, 1, -1, -1);
    const auto ring = maze.cellsWhere([&](Cell cell) { return isInArea(around, cell) && !isInArea(area, cell); });
    const auto count = [&](Tile tile) { return std::ranges::count(ring, tile, [&](Cell cell) { return maze[cell]; }); };
    // A strip of floor is only a corridor.
    if (std::min(area.width(), area.height()) == 1 || 3 * (count(Tile::Wall) + count(Tile::Void)) <= std::ssize(ring))
        return Tile::Floor;
    return count(Tile::Void) > count(Tile::Wall) ? Tile::Void : Tile::Wall;
}

void fillArea(Maze& maze, const QRect& area, Tile tile) {
    setTiles(maze, maze.cellsWhere([&](Cell cell) { return isInArea(area, cell); }), tile);
}

/// No-up marks, props and signs.
void clearMarks(Level& level, const std::function<bool(Cell)>& isCleared) {
    std::erase_if(level.noUp, isCleared);
    for (std::vector<Ornament>* ornaments : {&level.props, &level.signs})
        std::erase_if(*ornaments, [&](const Ornament& ornament) { return isCleared(ornament.at); });
}

/// Moves what is in the source's area along with the clip, and leaves the rest.
Transform transformOfArea(const ClipSource& source, Cell corner) {
    return {[area = source.area, movement = source.movement.then(Movement::by(corner))](Spot spot) {
        return isInArea(area, spot) ? movement : Movement{};
    }};
}

/// How far the first ghost with a start in the source's area has come since, as when the maze was resized.
Cell driftOf(const ClipSource& source, const std::vector<GhostSpec>& now) {
    const std::vector<GhostSpec> then = ghostSpecs(source.level);
    for (GhostIndex ghost = 0; ghost < std::min(then.size(), now.size()); ++ghost)
        if (then[ghost].start && now[ghost].start && isInArea(source.area, *then[ghost].start))
            return now[ghost].start->cell() - then[ghost].start->cell();
    return {};
}

/// The hole that a cut left in this level, while its ghosts wait there. None once the cut is undone or pasted.
std::optional<ClipSource> holeOf(const ClipSource& source, const Level& level) {
    const std::vector<GhostSpec> ghosts = ghostSpecs(level);
    const Cell drift = driftOf(source, ghosts);
    const QRect area = source.area.translated(drift.x, drift.y);
    if (!source.isCut || !areaOf(level.maze).contains(area))
        return std::nullopt;
    const Maze tiles = clipOf(level, area).tiles;
    const bool isBare =
        countOf(tiles, Tile::Floor) == tiles.size() || countOf(tiles, groundOf(level.maze, area)) == tiles.size();
    const bool isSameCast =
        std::ranges::equal(ghosts, ghostSpecs(source.level), {}, &GhostSpec::personality, &GhostSpec::personality);
    if (tiles == clipOf(source.level, source.area).tiles ||
        (level.ghosts != source.level.ghosts && !(isBare && isSameCast)))
        return std::nullopt;
    return ClipSource{level, area, Movement::by(drift * -1).then(source.movement)};
}

/// The level's own ghosts that stand in the area, each with its start. Default ghosts come with any house anyway.
std::vector<GhostSpec> ghostsStandingIn(const ClipSource& source) {
    const std::vector<GhostSpec> placed = placeGhosts(source.level);
    std::vector<GhostSpec> ghosts;
    for (GhostIndex ghost = 0; source.level.ghosts && ghost < placed.size(); ++ghost)
        if (const std::optional<Spot> start = placed[ghost].start; start && isInArea(source.area, *start))
            ghosts.emplace_back((*source.level.ghosts)[ghost]).start = start;
    return ghosts;
}

/// A copy that would stand on its own twin is left out, as after a second click on one place.
void addCopies(Transformed& pasted, std::vector<GhostSpec> ghosts, std::span<const GhostSpec> copies) {
    const std::size_t count = ghosts.size();
    int leftOut = 0;
    for (const GhostSpec& copy : copies) {
        if (std::ranges::count(std::span(ghosts).first(count), copy) > 0)
            continue;
        if (std::ssize(ghosts) < maxGhosts)
            ghosts.push_back(copy);
        else
            ++leftOut;
    }
    if (ghosts.size() > count) {
        pasted.notes.push_back({translatable("Ghosts added as copies: %1."), {std::to_string(ghosts.size() - count)}});
        pasted.level.ghosts = std::move(ghosts);
    }
    if (leftOut > 0)
        pasted.notes.push_back({translatable("Ghosts left out, as a level has at most %1: %2."),
                                {std::to_string(maxGhosts), std::to_string(leftOut)}});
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

bool ClipSource::isWholeMaze() const {
    return area == areaOf(level.maze);
}

QRect areaOf(const Maze& maze) {
    return {0, 0, maze.width(), maze.height()};
}

QRect areaBetween(Cell one, Cell other) {
    return QRect::span({one.x, one.y}, {other.x, other.y});
}

Clip clipOf(const Level& level, const QRect& area) {
    const Cell corner{area.x(), area.y()};
    Clip clip{.tiles = Maze(area.width(), area.height()), .source = ClipSource{level, area, Movement::by(corner * -1)}};
    clip.tiles.forEachCell([&](Cell cell) { clip.tiles[cell] = level.maze[cell + corner]; });
    return clip;
}

void eraseArea(Level& level, const QRect& area) {
    const Maze before = level.maze;
    fillArea(level.maze, area, groundOf(before, area));
    // Whoever erases solid wall wants it gone.
    if (level.maze == before)
        fillArea(level.maze, area, Tile::Floor);
    clearMarks(level, [&](Cell mark) { return isInArea(area, mark); });
}

Maze fittedTo(const Maze& tiles, const Maze& maze) {
    return withPortalsRenumbered(withoutSpareMarks(tiles, maze), maze);
}

Transformed withClipMoved(const Clip& clip, Cell corner) {
    const ClipSource& source = *clip.source;
    const QRect covered = areaOf(clip.tiles).translated(corner.x, corner.y);
    Maze maze = source.isWholeMaze() ? Maze(covered.width(), covered.height(), Tile::Floor) : source.level.maze;
    fillArea(maze, source.area, groundOf(source.level.maze, source.area));
    fillArea(maze, covered, Tile::Floor);
    // A maze may have several fruit spots, and a move adds none.
    Maze rest = maze;
    setTiles(rest, cellsOf(rest, Tile::Fruit), Tile::Floor);
    const Maze tiles = fittedTo(clip.tiles, rest);
    tiles.forEachCell([&](Cell cell) {
        if (maze.contains(cell + corner))
            maze[cell + corner] = tiles[cell];
    });
    Level level = source.level;
    clearMarks(level, [&](Cell mark) { return isInArea(covered, mark) && !isInArea(source.area, mark); });
    const Transform transform = source.isWholeMaze() ? Transform::ofAll(source.movement.then(Movement::by(corner)))
                                                     : transformOfArea(source, corner);
    return withLossesNoted(transformed(level, std::move(maze), transform), level.maze);
}

Transformed withClipContents(Level stamped, const Level& before, const Clip& clip, Cell corner) {
    if (!clip.source)
        return {std::move(stamped)};
    const ClipSource& source = *clip.source;
    const std::optional<ClipSource> hole = holeOf(source, before);
    const std::vector<GhostSpec> present = ghostSpecs(before);
    Level taken = source.level;
    clearMarks(taken, [&](Cell mark) { return !isInArea(source.area, mark); });
    taken.ghosts = hole ? std::vector<GhostSpec>() : ghostsStandingIn(source);
    // Blank ghosts go first, so that notes call the copies by the numbers that they will have.
    taken.ghosts->insert(taken.ghosts->begin(), present.size(), GhostSpec{});
    const auto [moved, notes] = transformed(taken, stamped.maze, transformOfArea(source, corner));

    Transformed pasted{std::move(stamped), notes};
    for (const Cell mark : moved.noUp)
        setNoUp(pasted.level, mark, true);
    for (const auto ornaments : {&Level::props, &Level::signs})
        for (const Ornament& ornament : moved.*ornaments)
            putOrnament(pasted.level.*ornaments, ornament);
    const auto isInClip = [&](Cell cell) { return clip.tiles.contains(cell - corner); };
    if (countOf(clip.tiles, Tile::Start) > 0 && std::ranges::any_of(cellsOf(moved.maze, Tile::Start), isInClip))
        pasted.level.playerFacing = moved.playerFacing;
    addCopies(pasted, present, std::span(*moved.ghosts).subspan(present.size()));
    if (hole) {
        const Transformed dragged = transformed(before, moved.maze, transformOfArea(*hole, corner));
        pasted.level.ghosts = dragged.level.ghosts;
        pasted.notes.insert(pasted.notes.end(), dragged.notes.begin(), dragged.notes.end());
    }
    return pasted;
}

Clip turned(const Clip& clip, Turn turn) {
    const Movement movement = Movement::of(turn, clip.tiles);
    Clip result = clip;
    result.tiles = turned(clip.tiles, turn);
    for (Cell& gap : result.gaps)
        gap = movement.moved(gap);
    if (result.source)
        result.source->movement = result.source->movement.then(movement);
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
