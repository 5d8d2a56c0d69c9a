#include "engine/bots/districts.h"

#include "engine/level/move_graph.h"
#include "engine/level/rules.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

namespace mw {
namespace {

constexpr std::size_t mostDistricts = std::numeric_limits<DistrictMask>::digits;
constexpr int dotsInWord = std::numeric_limits<std::uint64_t>::digits;

} // namespace

Districts::Districts(const Board& board) : m_sources(signalsIn(board.maze(), sourceOf)) {
    if (std::ranges::none_of(board.squares(), isPiece, &Square::tile))
        return;
    const std::vector<DistrictMask> own = divide(board);
    for (unsigned bits = 0; bits < signalSetCount; ++bits)
        if (m_sources.hasAll(SignalSet::fromBits(bits)))
            m_reached[bits] = own;
    spreadBackwards(board);
}

/// Adds to each pair of tile and signals all that is reached from the pairs that it leads to.
void Districts::spreadBackwards(const Board& board) {
    const MoveGraph graph(board.maze());
    const SignalSet pulsed = pulsedSignals(board.level().rules);
    std::queue<std::pair<TileIndex, SignalSet>> changed;
    for (unsigned bits = 0; bits < signalSetCount; ++bits)
        for (TileIndex tile = 0; tile < std::ssize(m_reached[bits]); ++tile)
            if (m_reached[bits][tile] != 0)
                changed.emplace(tile, SignalSet::fromBits(bits));
    for (; !changed.empty(); changed.pop()) {
        const Square& square = board.square(changed.front().first);
        const SignalSet on = changed.front().second;
        const DistrictMask ahead = reachedFrom(changed.front().first, on);
        const auto spreadTo = [&](SignalSet before) {
            if (signalsAfter(before, square.tile) != on)
                return;
            graph.forEachMoveInto(square.cell, Walker::Player, {before, pulsed}, [&](Cell from) {
                const TileIndex tile = board.maze().indexOf(from);
                if (DistrictMask& reached = m_reached[before.bits()][tile]; (ahead & ~reached) != 0) {
                    reached |= ahead;
                    changed.emplace(tile, before);
                }
            });
        };
        spreadTo(on);
        if (const std::optional<Signal> source = sourceOf(square.tile))
            spreadTo(on.flipped(*source));
    }
}

std::vector<DistrictMask> Districts::divide(const Board& board) {
    Maze gateless = board.maze();
    gateless.forEachCell([&](Cell cell) { gateless[cell] = gateOf(gateless[cell]) ? Tile::Wall : gateless[cell]; });
    const MoveGraph graph(gateless);
    const std::vector<TileIndex>& dotTiles = board.dotTiles();
    const Goal goal = goalOf(board.level().rules);
    std::vector<DistrictMask> own(board.squares().size());
    if (goal.needsExit() || goal.refillsDots()) {
        m_lasting = 1;
        m_dots.emplace_back(dotTiles.size() / dotsInWord + 1);
        for (const Cell cell : cellsOf(board.maze(), goal.needsExit() ? Tile::Exit : Tile::Start))
            own[board.maze().indexOf(cell)] = m_lasting;
    }
    if (goal.needsExit() && !goal.needsEveryDot())
        return own;
    for (const TileIndex first : dotTiles) {
        if (own[first] != 0)
            continue;
        const Cell cell = board.square(first).cell;
        const DistanceField there = graph.distancesFrom({cell}, Walker::Player);
        const DistanceField back = graph.distancesTo({cell}, Walker::Player);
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

DistrictMask Districts::wanted(const DotSet& dots) const {
    const auto shareNone = [](std::uint64_t left, std::uint64_t own) { return (left & own) == 0; };
    DistrictMask districts = m_lasting;
    for (std::size_t district = 0; district < m_dots.size(); ++district)
        if (!std::equal(dots.words().begin(), dots.words().end(), m_dots[district].begin(), shareNone))
            districts |= DistrictMask{1} << district;
    return districts;
}

} // namespace mw
