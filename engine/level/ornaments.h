#pragma once

#include "engine/level/level.h"

// The edits of props and signs that the tools share.
namespace mw {

/// Of props, and again of signs.
inline constexpr std::size_t maxOrnaments = 256;

/// Takes the place of any other on its tile.
void putOrnament(std::vector<Ornament>& ornaments, const Ornament& ornament);

/// Without the props whose walls have become floor since `before`.
Level withoutFallenProps(Level level, const Level& before);

} // namespace mw
