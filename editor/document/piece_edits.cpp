#include "editor/document/piece_edits.h"

#include "editor/document/ghost_edits.h"
#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"

#include <algorithm>

namespace mw {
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
