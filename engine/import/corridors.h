#pragma once

#include "engine/import/grid.h"

#include <algorithm>

// Which symbols of a grid can be walked on, told from its shape: corridors are thin, join up and keep off the edge.
namespace mw {

/// The cells that hold one symbol.
struct SymbolPatch {
    QString symbol;
    /// In reading order.
    std::vector<Cell> cells;
    /// What the person or the file says it means.
    std::optional<Meaning> fixed;
};

/// The top layer of a grid, by symbol.
struct SymbolMap {
    SymbolMap(const SymbolGrid& grid, const CellLegend& given);

    /// The commonest first.
    std::vector<SymbolPatch> patches;
    /// Indexes into `patches`.
    Grid<int> owners;

    bool isAtEdge(Cell cell) const {
        return !owners.contains(cell - Cell{1, 1}) || !owners.contains(cell + Cell{1, 1});
    }
    std::ptrdiff_t countAtEdge(const std::vector<Cell>& cells) const {
        return std::ranges::count_if(cells, [&](Cell cell) { return isAtEdge(cell); });
    }
    bool areAlike(Cell a, Cell b) const { return owners[a] == owners[b]; }
    /// Symbols past this many are too rare to matter, and trying each would be slow.
    int triedCount() const { return std::min(static_cast<int>(patches.size()), 96); }

    /// Of the neighbors that lie in the grid: a shape does not wrap.
    template <typename Test>
    int countAround(Cell cell, Test test) const {
        const auto passes = [&](Direction way) {
            return owners.contains(cell + offset(way)) && test(cell + offset(way));
        };
        return static_cast<int>(std::ranges::count_if(allDirections, passes));
    }

    /// `cells`, and all that is joined to them by cells that `take` accepts. It must accept no cell twice.
    template <typename Take>
    std::vector<Cell> spread(std::vector<Cell> cells, Take take) const {
        for (std::size_t done = 0; done < cells.size(); ++done)
            for (const Direction direction : allDirections)
                if (const Cell next = cells[done] + offset(direction); owners.contains(next) && take(next))
                    cells.push_back(next);
        return cells;
    }
};

struct Corridors {
    /// For each patch.
    std::vector<bool> isOpen;
    /// The largest joined part of the open cells is floor, and the rest wall.
    Maze reach;
};

Corridors findCorridors(const SymbolMap& map);

} // namespace mw
