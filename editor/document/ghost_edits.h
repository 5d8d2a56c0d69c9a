#pragma once

#include "editor/document/document.h"
#include "engine/level/maze.h"
#include "engine/level/placement.h"
#include "engine/level/result.h"
#include "engine/words/ghost_gallery.h"

#include <QString>

#include <functional>

namespace mw {

/// A ghost without a start is placed as a default ghost is. None if the level is full.
std::optional<GhostIndex> addGhost(Level& level, Personality personality, std::optional<Spot> start = {});

/// The last of the placed ghosts that touches a cell, which is the one drawn on top.
std::optional<GhostIndex> ghostAt(const std::vector<GhostSpec>& placed, Cell cell);

/// The last of the placed ghosts whose scatter corner is this cell.
std::optional<GhostIndex> cornerAt(const std::vector<GhostSpec>& placed, Cell cell);

struct Waypoint {
    GhostIndex ghost = 0;
    std::size_t stop = 0;
};

/// Where several share a tile, the chosen ghost's, which is drawn on top.
std::optional<Waypoint> waypointAt(const Document& document, Cell cell);

/// The ghost whose entry in the file has the problem, if any.
std::optional<GhostIndex> ghostWith(const Problem& problem);

/// Drafts one change to a ghost as it was last committed.
void draftGhost(Document& document, GhostIndex ghost, const QString& label,
                const std::function<void(GhostSpec&)>& edit);

bool canHoldWaypoint(const Maze& maze, Cell cell);

/// As in "13.5, 11".
QString placeText(Spot spot);
QString placeText(Cell cell);

/// These read what placeText() writes. The error is a sentence that says what is allowed.
Result<Spot, QString> parseGhostStart(const Maze& maze, const QString& text);
Result<Cell, QString> parseGhostCorner(const Maze& maze, const QString& text);

/// From beside the ghost's start to its corner. Empty if the maze has no room for one.
std::vector<Cell> firstPatrol(const Maze& maze, const GhostSpec& placed);
/// Starts the behavior with numbers and waypoints that suit the maze. `placed` is the ghost with its start and corner.
void setBehavior(GhostSpec& ghost, Behavior behavior, const Level& level, const GhostSpec& placed);

/// A tile or a distance in a ghost's behavior, as a thing on the maze that can be dragged.
struct GhostHandle {
    enum class Kind : std::uint8_t { Post, Reach, WakeRadius, Sight };

    Kind kind = Kind::Post;
    GhostIndex ghost = 0;
    /// The post, or the tile from which the distance is measured.
    Cell center;
    int tiles = 0;
    /// The tile to drag.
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
