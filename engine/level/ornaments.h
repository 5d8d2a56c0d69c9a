#pragma once

#include "engine/level/checks.h"
#include "engine/level/validate.h"

// Props and signs: their checks, and the edits that the tools share.
namespace mw {

/// Of props, and again of signs.
inline constexpr std::size_t maxOrnaments = 256;

void checkOrnaments(const Survey& survey, Problems& problems);
/// `key` is that of one of checkOrnaments()' problems.
Fix fixOrnament(Level level, const KeyPath& key);

/// Takes the place of any other on its tile.
void putOrnament(std::vector<Ornament>& ornaments, const Ornament& ornament);

/// Without the props whose walls have become floor since `before`.
Level withoutFallenProps(Level level, const Level& before);

} // namespace mw
