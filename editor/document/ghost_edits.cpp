#include "editor/document/ghost_edits.h"

#include "engine/formats/translate.h"
#include "engine/level/placement.h"

#include <QRegularExpression>

namespace mw {
namespace {

std::optional<Spot> parseHalfTiles(const QString& text) {
    static const QRegularExpression pair(R"(^[\s\[(]*(-?\d{1,4}(?:\.[05])?)[\s,;]+(-?\d{1,4}(?:\.[05])?)[\s\])]*$)");
    const QRegularExpressionMatch match = pair.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Spot{qRound(match.captured(1).toDouble() * 2), qRound(match.captured(2).toDouble() * 2)};
}

} // namespace

std::optional<GhostIndex> addGhost(Level& level, Personality personality, std::optional<Spot> start) {
    if (std::ssize(ghostSpecs(level)) >= maxGhosts)
        return std::nullopt;
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    ghosts.push_back({.personality = personality, .start = start});
    return ghosts.size() - 1;
}

std::optional<GhostIndex> ghostAt(const std::vector<GhostSpec>& placed, Cell cell) {
    for (GhostIndex ghost = placed.size(); ghost-- > 0;)
        if (const auto& start = placed[ghost].start; start && (start->cell() == cell || start->lowerCell() == cell))
            return ghost;
    return std::nullopt;
}

std::optional<GhostIndex> ghostWith(const Problem& problem) {
    if (problem.key.size() < 2 || problem.key.front() != "ghosts")
        return std::nullopt;
    return QString::fromStdString(problem.key[1]).toUInt();
}

void draftGhost(Document& document, GhostIndex ghost, const QString& label,
                const std::function<void(GhostSpec&)>& edit) {
    Level level = document.committedLevel();
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    if (ghost >= ghosts.size())
        return;
    edit(ghosts[ghost]);
    // Choosing what is there already must not write the default ghosts out.
    if (ghosts == ghostSpecs(document.committedLevel()))
        document.dropDraft();
    else
        document.draft(std::move(level), label);
}

bool canHoldWaypoint(const Maze& maze, Cell cell) {
    return canHoldGhost(maze, Spot::at(cell)) && maze[cell] != Tile::House && maze[cell] != Tile::Door;
}

QString placeText(Spot spot) {
    return QString("%1, %2").arg(spot.halfX / 2.0).arg(spot.halfY / 2.0);
}

QString placeText(Cell cell) {
    return QString("%1, %2").arg(cell.x).arg(cell.y);
}

Result<Spot, QString> parseGhostStart(const Maze& maze, const QString& text) {
    const std::optional<Spot> spot = parseHalfTiles(text);
    if (!spot)
        return tr("Start takes x and y, such as 13.5, 11, not “%1”.").arg(text);
    if (!canHoldGhost(maze, *spot))
        return tr("A ghost cannot start at %1. It needs an open tile, or the edge between two.").arg(placeText(*spot));
    return *spot;
}

Result<Cell, QString> parseGhostCorner(const Maze& maze, const QString& text) {
    const std::optional<Spot> spot = parseHalfTiles(text);
    if (spot && spot->cell() == spot->lowerCell() && spot->cell() == nearestAllowedCorner(maze, spot->cell()))
        return spot->cell();
    return tr("Corner takes a whole x and y, at most %1 tiles outside the maze, not “%2”.")
        .arg(maxCornerReach)
        .arg(text);
}

} // namespace mw
