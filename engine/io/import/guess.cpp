#include "engine/io/import/guess.h"

namespace mw {

CellLegend guessLegend(const SymbolGrid& grid, const CellLegend& given) {
    CellLegend legend;
    for (const FoundCell& found : cellsIn(grid))
        legend.meanings[found.symbol] = meaningOf(found.symbol, grid, given).value_or(Meaning::Wall);
    return legend;
}

} // namespace mw
