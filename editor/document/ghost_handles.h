#pragma once

#include "editor/document/document.h"
#include "engine/level/placement.h"

namespace mw {

/// A tile or a distance in a ghost's behavior, as a thing on the maze that can be dragged.
struct GhostHandle {
    enum class Kind : std::uint8_t { Post, Reach, WakeRadius, Sight };

    Kind kind = Kind::Post;
    GhostIndex ghost = 0;
    /// The post, or the tile from which the distance is measured.
    Cell center;
    int tiles = 0;
    /// Where it is taken hold of.
    Cell grip;

    bool operator==(const GhostHandle&) const = default;
};

/// The posts and reaches of a placed ghost's own rules, its waking circle, and its sight if a rule uses that.
std::vector<GhostHandle> handlesOf(const Document& document, GhostIndex ghost);
/// Where several share a tile, the chosen ghost's, which is drawn on top.
std::optional<GhostHandle> handleAt(const Document& document, Cell cell);
/// `placed` is the ghost with its start and corner. A beam also turns the ghost.
void dragHandle(GhostSpec& ghost, const GhostSpec& placed, const GhostHandle& handle, Cell to);

} // namespace mw
