#pragma once

#include "engine/import/grid.h"

namespace mw {

/// A meaning for every symbol of the grid. What `given` says is kept.
CellLegend guessLegend(const SymbolGrid& grid, const CellLegend& given = {});

} // namespace mw
