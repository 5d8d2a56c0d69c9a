#include "engine/bots/districts.h"

#include "engine/level/move_graph.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace mw {
namespace {

constexpr std::size_t mostDistricts = std::numeric_limits<DistrictMask>::digits;
constexpr int dotsInWord = std::numeric_limits<std::uint64_t>::digits;

/// Adds to each tile all that is reached from the tiles that it leads to.
void spreadBackwards(const Board& board, SignalSet keys, std::vector<DistrictMask>& reached) {
    const MoveGraph graph(board.maze());
    std::queue<TileIndex> changed;
    for (TileIndex tile = 0; tile < std::ssize(reached); ++tile)
        if (reached[tile] != 0)
            changed.push(tile);
    for (; !changed.empty(); changed.pop()) {
        const DistrictMask ahead = reached[changed.front()];
        graph.forEachMoveInto(board.square(changed.front()).cell, Walker::Player, keys, [&](Cell from) {
            const TileIndex tile = board.maze().indexOf(from);
            if ((ahead & ~reached[tile]) != 0) {
                reached[tile] |= ahead;
                changed.push(tile);
            }
        });
    }
}

} // namespace

SignalSet keysOn(const Board& board) {
    SignalSet keys;
    for (const Square& square : board.squares())
        keys = signalsAfter(keys, square.tile);
    return keys;
}

Districts::Districts(const Board& board) {
    if (std::ranges::none_of(board.squares(), isPiece, &Square::tile))
        return;
    const std::vector<DistrictMask> own = divide(board);
    const SignalSet allKeys = keysOn(board);
    // Taking a key leads to a larger set, so the larger sets come first.
    for (unsigned bits = allKeys.bits() + 1; bits-- > 0;) {
        const SignalSet keys = SignalSet::fromBits(bits);
        if (!allKeys.hasAll(keys))
            continue;
        std::vector<DistrictMask>& reached = m_reached[bits];
        reached = own;
        for (TileIndex tile = 0; tile < std::ssize(reached); ++tile)
            reached[tile] |= reachedFrom(tile, signalsAfter(keys, board.square(tile).tile));
        spreadBackwards(board, keys, reached);
    }
}

std::vector<DistrictMask> Districts::divide(const Board& board) {
    const MoveGraph graph(board.maze());
    const std::vector<TileIndex>& dotTiles = board.dotTiles();
    std::vector<DistrictMask> own(board.squares().size());
    for (const TileIndex first : dotTiles) {
        if (own[first] != 0)
            continue;
        const Cell cell = board.square(first).cell;
        const DistanceField there = graph.distancesFrom({cell}, Walker::Player, SignalSet());
        const DistanceField back = graph.distancesTo({cell}, Walker::Player, SignalSet());
        const DistrictMask district = DistrictMask{1} << m_dots.size();
        std::vector<std::uint64_t>& words = m_dots.emplace_back(dotTiles.size() / dotsInWord + 1);
        // The last takes all the rest, which only makes a bot less careful of them.
        const bool isLast = m_dots.size() == mostDistricts;
        for (int dot = 0; dot < std::ssize(dotTiles); ++dot) {
            const TileIndex tile = dotTiles[dot];
            if (own[tile] == 0 &&
                (isLast || (there.values()[tile] != unreachable && back.values()[tile] != unreachable))) {
                own[tile] = district;
                words[dot / dotsInWord] |= std::uint64_t{1} << (dot % dotsInWord);
            }
        }
    }
    return own;
}

DistrictMask Districts::withDots(const DotSet& dots) const {
    const auto shareNone = [](std::uint64_t left, std::uint64_t own) { return (left & own) == 0; };
    DistrictMask districts = 0;
    for (std::size_t district = 0; district < m_dots.size(); ++district)
        if (!std::equal(dots.words().begin(), dots.words().end(), m_dots[district].begin(), shareNone))
            districts |= DistrictMask{1} << district;
    return districts;
}

} // namespace mw
