#include "engine/level/move_graph.h"
#include "engine/level/obstacles.h"

namespace mw {
namespace {

Message trapMessage(std::optional<Cell> arrow, bool keysWouldHelp) {
    if (!arrow)
        return {keysWouldHelp
                    ? translatable("A player who comes here without the right key cannot get back to the start")
                    : translatable("A player who comes here can never get back to the start")};
    return {keysWouldHelp
                ? translatable("Past the arrow at %1, %2, a player without the right key cannot get back to the start")
                : translatable("Past the arrow at %1, %2, the player can never get back to the start"),
            {std::to_string(arrow->x), std::to_string(arrow->y)}};
}

} // namespace

void checkPieces(const Survey& survey, Problems& problems) {
    if (!survey.hasPieces)
        return;
    std::array<std::vector<Cell>, tileGlyphs.size()> cellsByTile;
    for (const Cell cell : survey.maze.cellsWhere([&](Cell any) { return isPiece(survey.maze[any]); }))
        cellsByTile[ordinal(survey.maze[cell])].push_back(cell);

    for (int number = 1; number <= portalNumbers; ++number) {
        const std::vector<Cell>& ends = cellsByTile[ordinal(portalTile(number))];
        if (ends.size() == 1)
            problems.push_back(
                {ProblemCode::PortalUnpaired, {translatable("Portal %1 has no twin"), {std::to_string(number)}}, ends});
        else if (ends.size() > 2)
            problems.push_back({ProblemCode::PortalUnpaired,
                                {translatable("Portal %1 stands %2 times, but portals come in pairs"),
                                 {std::to_string(number), std::to_string(ends.size())}},
                                ends});
    }
    for (const Signal letter : allSignals) {
        const std::vector<Cell>& keys = cellsByTile[ordinal(keyTile(letter))];
        const std::vector<Cell>& locks = cellsByTile[ordinal(lockTile(letter))];
        if (keys.empty() && !locks.empty())
            problems.push_back({ProblemCode::KeyMissing,
                                {translatable("Lock %1 has no key, so it never opens"), {nameOf(letter)}},
                                locks});
        else if (locks.empty() && !keys.empty())
            problems.push_back(
                {ProblemCode::LockMissing, {translatable("Key %1 has no lock to open"), {nameOf(letter)}}, keys});
    }
}

void checkTraps(const Survey& survey, Problems& problems) {
    if (!survey.reach)
        return;
    const Maze& maze = survey.maze;
    const std::vector<Cell> traps = maze.cellsWhere([&](Cell cell) { return survey.reach->isTrap(cell); });
    if (traps.empty())
        return;
    const DistanceField homeward = MoveGraph(maze).distancesTo(survey.starts, Walker::Player);
    for (std::vector<Cell>& region : regionsOf(maze, traps)) {
        const bool keysWouldHelp =
            std::ranges::all_of(region, [&](Cell cell) { return homeward[cell] != unreachable; });
        Message message = trapMessage(arrowOfTrap(survey, region), keysWouldHelp);
        problems.push_back({ProblemCode::Trap, std::move(message), std::move(region)});
    }
}

} // namespace mw
