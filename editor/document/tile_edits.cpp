#include "editor/document/tile_edits.h"

#include "editor/document/ghost_edits.h"
#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

/// A portal leads nowhere without its twin, so the two go together.
void replaceTile(Maze& maze, Cell cell, Tile tile) {
    if (const Tile old = maze[cell]; old != tile && portalOf(old) && countOf(maze, old) == 2)
        setTiles(maze, cellsOf(maze, old), Tile::Floor);
    maze[cell] = tile;
}

} // namespace

void paintTile(Level& level, Cell cell, Tile tile) {
    Maze& maze = level.maze;
    if (!maze.contains(cell))
        return;
    const bool closesTunnel = maze[cell] == Tile::Tunnel && isSolid(tile);
    replaceTile(maze, cell, tile);
    if (isSolid(tile))
        std::erase(level.noUp, cell);
    for (const Cell partner : partnersOf(maze, cell)) {
        const bool opens = tile == Tile::Tunnel && !canWalk(Walker::Player, maze[partner]);
        if (opens || (closesTunnel && maze[partner] == Tile::Tunnel))
            paintTile(level, partner, tile);
    }
}

void eraseTile(Level& level, Cell cell) {
    paintTile(level, cell, Tile::Floor);
    setNoUp(level, cell, false);
}

void setNoUp(Level& level, Cell cell, bool marked) {
    if (!level.maze.contains(cell))
        return;
    if (!marked)
        std::erase(level.noUp, cell);
    else if (!isSolid(level.maze[cell]) && std::ranges::find(level.noUp, cell) == level.noUp.end())
        level.noUp.push_back(cell);
}

void moveMark(Level& level, Tile mark, Spot spot) {
    Maze& maze = level.maze;
    if (!maze.contains(spot.cell()) || !maze.contains(spot.lowerCell()))
        return;
    setTiles(maze, cellsOf(maze, mark), Tile::Floor);
    replaceTile(maze, spot.cell(), mark);
    replaceTile(maze, spot.lowerCell(), mark);
}

std::vector<Cell> cellsAlong(Cell from, Cell to) {
    const Cell length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell step{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    std::vector<Cell> cells{from};
    for (Cell gone; gone != length;) {
        // Take the axis whose next tile edge the true line meets first.
        if ((2 * gone.x + 1) * length.y < (2 * gone.y + 1) * length.x)
            ++gone.x;
        else
            ++gone.y;
        cells.push_back(from + Cell{gone.x * step.x, gone.y * step.y});
    }
    return cells;
}

namespace {

template <typename Test>
std::optional<Tile> firstPortalWhere(Test test) {
    for (int number = 1; number <= portalNumbers; ++number)
        if (test(portalTile(number)))
            return portalTile(number);
    return std::nullopt;
}

} // namespace

QString pieceName(Tile tile) {
    if (const std::optional<Direction> way = arrowOf(tile))
        return std::array{tr("Arrow up"), tr("Arrow left"), tr("Arrow down"), tr("Arrow right")}[ordinal(*way)];
    if (const std::optional<int> number = portalOf(tile))
        return tr("Portal %1").arg(*number);
    const std::optional<Signal> signal = signalOf(tile);
    if (!signal)
        return tile == Tile::Exit ? tr("Exit") : QString();
    if (sourceOf(tile))
        return (keyOf(tile) ? tr("Key %1") : tr("Switch %1")).arg(signalName(*signal));
    return (lockOf(tile) ? tr("Lock %1") : tr("Shutter %1")).arg(signalName(*signal));
}

QString signalName(Signal signal) {
    return QString::fromUtf8(signalKeys[ordinal(signal)]);
}

SignalSet signalsWithSource(const Level& level) {
    return signalsIn(level.maze, sourceOf) | pulsedSignals(level.rules);
}

SignalSet signalsUsedBy(const Level& level) {
    SignalSet used = signalsIn(level.maze, signalOf) | pulsedSignals(level.rules);
    for (const GhostSpec& ghost : level.ghosts.value_or(std::vector<GhostSpec>()))
        used = used | rulesInForce(ghost, level.rules).signalsRead();
    return used;
}

std::vector<Cell> cellsLinkedTo(const Level& level, const std::vector<GhostSpec>& placed, Cell cell) {
    const Maze& maze = level.maze;
    if (!maze.contains(cell))
        return {};
    if (portalOf(maze[cell]))
        return maze.cellsWhere([&](Cell other) { return other != cell && maze[other] == maze[cell]; });
    const auto readBy = [&](const GhostSpec& ghost) { return rulesInForce(ghost, level.rules).signalsRead(); };
    const std::optional<GhostIndex> pointed = ghostAt(placed, cell);
    SignalSet shown = pointed ? readBy(placed[*pointed]) : SignalSet();
    if (const std::optional<Signal> signal = signalOf(maze[cell]))
        shown = shown.with(*signal);
    if (shown.empty())
        return {};
    std::vector<Cell> cells = maze.cellsWhere([&](Cell other) {
        const std::optional<Signal> signal = signalOf(maze[other]);
        return signal && shown.has(*signal);
    });
    for (const GhostSpec& ghost : placed)
        if (ghost.start && !(readBy(ghost) & shown).empty())
            cells.push_back(ghost.start->cell());
    std::erase(cells, cell);
    return cells;
}

std::optional<Tile> nextPortal(const Maze& maze) {
    const std::optional<Tile> lone = firstPortalWhere([&](Tile portal) { return countOf(maze, portal) == 1; });
    return lone ? lone : unusedPortal(maze);
}

std::optional<Tile> unusedPortal(const Maze& maze) {
    return firstPortalWhere([&](Tile portal) { return countOf(maze, portal) == 0; });
}

int portalEndsIn(const Maze& maze) {
    return static_cast<int>(std::ranges::count_if(maze.values(), [](Tile tile) { return portalOf(tile).has_value(); }));
}

Maze withPortalsRenumbered(Maze added, const Maze& maze) {
    const auto isUnused = [&](Tile portal) { return countOf(maze, portal) + countOf(added, portal) == 0; };
    for (int number = 1; number <= portalNumbers; ++number) {
        const std::vector<Cell> ends = cellsOf(added, portalTile(number));
        const int standing = ends.empty() ? 0 : countOf(maze, portalTile(number));
        if (standing > 0 && standing + std::ssize(ends) > 2)
            setTiles(added, ends, firstPortalWhere(isUnused).value_or(Tile::Floor));
    }
    return added;
}

Level withoutHalvedPortals(Level level, const Maze& before) {
    for (int number = 1; number <= portalNumbers; ++number)
        if (const Tile portal = portalTile(number); countOf(level.maze, portal) == 1 && countOf(before, portal) == 2)
            setTiles(level.maze, cellsOf(level.maze, portal), Tile::Floor);
    return level;
}

Transformed withLossesNoted(Transformed edit, const Maze& before) {
    const Maze& after = edit.level.maze;
    const auto isGone = [&](Tile tile) { return countOf(before, tile) > 0 && countOf(after, tile) == 0; };
    if (isGone(Tile::Start))
        edit.notes.push_back({translatable("The player's start is gone.")});
    if (isGone(Tile::House))
        edit.notes.push_back({translatable("The ghost house is gone.")});
    if (spotsOf(after, Tile::Fruit).size() < spotsOf(before, Tile::Fruit).size())
        edit.notes.push_back({translatable("A fruit spot is gone.")});
    for (const char glyph : tileGlyphs.substr(ordinal(Tile::Portal1)))
        if (const Tile piece = *tileOf(glyph); isGone(piece))
            edit.notes.push_back({translatable("%1 is gone."), {pieceName(piece).toStdString()}});
    return edit;
}

Transformed tidiedAfterCut(Transformed edit, const Maze& before) {
    edit.level = withoutHalvedPortals(std::move(edit.level), before);
    return withLossesNoted(std::move(edit), before);
}

} // namespace mw
