#include "engine/sim/landmarks.h"

#include "engine/sim/board.h"

#include <limits>

namespace mw {
namespace {

constexpr std::uint16_t cutOff = std::numeric_limits<std::uint16_t>::max();

std::vector<std::uint16_t> stepsFromLandmark(const Board& board, TileIndex landmark) {
    std::vector<std::uint16_t> steps(board.squares().size(), cutOff);
    std::vector<TileIndex> queue;
    const auto reach = [&](TileIndex entered, int taken) {
        if (steps[entered] != cutOff || !canWalk(Walker::Ghost, board.square(entered).tile))
            return;
        for (const TileIndex end : {entered, board.square(entered).twin}) {
            if (steps[end] == cutOff) {
                steps[end] = static_cast<std::uint16_t>(taken);
                queue.push_back(end);
            }
        }
    };
    reach(landmark, 0);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const TileIndex tile = queue[next];
        for (const TileIndex neighbor : board.square(tile).neighbors)
            reach(neighbor, steps[tile] + 1);
    }
    return steps;
}

} // namespace

Landmarks::Landmarks(const Board& board) : m_steps(board.squares().size()) {
    const Grid<int>& regions = board.ghostRegions();
    const int played = regions[board.playerStart().cell()];
    std::vector<TileIndex> tiles;
    for (TileIndex tile = 0; tile < std::ssize(m_steps); ++tile)
        if (regions.values()[tile] == played)
            tiles.push_back(tile);

    // The corners give exact distances in an empty hall. Each of the rest is as far as can be from those before it.
    const int right = regions.width() - 1;
    const int bottom = regions.height() - 1;
    const std::array<Cell, 4> corners{{{0, 0}, {right, 0}, {0, bottom}, {right, bottom}}};
    std::vector<std::uint16_t> toNearest(m_steps.size(), cutOff);
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        const auto cost = [&](TileIndex tile) {
            return landmark < corners.size() ? distanceSquared(board.square(tile).cell, corners[landmark])
                                             : -toNearest[tile];
        };
        const std::vector<std::uint16_t> steps = stepsFromLandmark(board, std::ranges::min(tiles, {}, cost));
        for (const TileIndex tile : tiles) {
            m_steps[tile][landmark] = steps[tile];
            toNearest[tile] = std::min(toNearest[tile], steps[tile]);
        }
    }
}

} // namespace mw
