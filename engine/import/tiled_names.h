#pragma once

// The names by which a Tiled map of ours says more than a grid can. Maps that people keep depend on them.
namespace mw {

/// The map's property that marks it as ours, and holds the level's format. Its other properties are the level's keys.
inline constexpr const char* tiledFormatProperty = "mazewright";
/// Where a ghost without a `start` was put. Until its object is moved, the ghost stays without one.
inline constexpr const char* tiledDefaultStartProperty = "default_start";
/// Followed by the glyph, the class of a tile that no Meaning stands for.
inline constexpr const char* tiledPieceClass = "piece ";

} // namespace mw
