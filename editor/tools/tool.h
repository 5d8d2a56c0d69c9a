#pragma once

#include "engine/level/geometry.h"

#include <QString>

#include <vector>

namespace mw {

/// The mouse or the keyboard's cursor, in the maze's terms. It may be outside the maze.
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

} // namespace mw
