#pragma once

#include "engine/level/level.h"

#include <QString>

#include <memory>
#include <vector>

namespace mw {

class Document;
class Selection;
struct Clip;
struct Mirror;
struct Pen;

enum class ToolKind : std::uint8_t {
    Brush,
    Eraser,
    Bucket,
    Line,
    Rectangle,
    Select,
    Stamp,
    Ghost,
    Waypoint,
    Prop,
    Sign
};

/// The mouse or the keyboard's cursor, in the maze's terms. The cell may lie outside the maze.
struct Pointer {
    Cell cell;
    /// The cell's center; with Ctrl held, its nearer side edge.
    Spot spot;
    Qt::KeyboardModifiers modifiers;
    /// The right button, or Delete.
    bool erases = false;

    bool operator==(const Pointer&) const = default;
};

/// Turns a gesture into drafts of the document. The canvas commits the draft when the gesture ends, however it ends.
/// Undo, a change of tool and a loss of focus all end it first.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    /// The gesture is being dropped, along with its draft.
    virtual void cancel() {}

    /// What the buttons would do here, for the status bar.
    virtual QString hint(const Pointer& pointer) const = 0;
    /// The cells that a press would change.
    virtual std::vector<Cell> footprint(const Pointer& pointer) const { return {pointer.cell}; }
};

// Each tool follows the pen, stamp, personality or kind of prop that it is given, as that changes.

/// The eraser, or a tool that uses ink.
std::unique_ptr<Tool> makePaintTool(ToolKind kind, Document& document, const Pen& pen);
std::unique_ptr<Tool> makePortalTool(Document& document, const Pen& pen);
std::unique_ptr<Tool> makeSelectTool(Selection& selection);
std::unique_ptr<Tool> makeStampTool(Document& document, const Clip& stamp, const Mirror& mirror);
std::unique_ptr<Tool> makeGhostTool(Document& document, const Personality& personality);
std::unique_ptr<Tool> makeWaypointTool(Document& document);
/// With no `propKind`, it is the tool for signs.
std::unique_ptr<Tool> makeOrnamentTool(Document& document, const std::string* propKind);

/// The place in the list of the sign whose board covers the cell.
std::optional<std::size_t> signAt(const Level& level, Cell cell);

} // namespace mw
