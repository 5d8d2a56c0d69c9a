#include "editor/tools/tool.h"

#include "editor/document/document.h"
#include "editor/document/tile_edits.h"
#include "editor/tools/clip.h"
#include "editor/tools/pen.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"

#include <cstdlib>
#include <utility>

namespace mw {
namespace {

std::vector<Cell> patchOfLikeTiles(const Maze& maze, Cell seed) {
    if (!maze.contains(seed))
        return {};
    Grid<std::uint8_t> seen(maze.width(), maze.height());
    seen[seed] = 1;
    std::vector<Cell> patch{seed};
    for (std::size_t next = 0; next < patch.size(); ++next)
        for (const Direction side : allDirections)
            if (const Cell cell = patch[next] + offset(side);
                maze.contains(cell) && maze[cell] == maze[seed] && seen[cell] == 0) {
                seen[cell] = 1;
                patch.push_back(cell);
            }
    return patch;
}

/// A portal never replaces another portal, a key, the start or the fruit spot.
bool hasRoomForPortal(const Maze& maze, Cell cell) {
    return maze.contains(cell) && !portalOf(maze[cell]) && !sourceOf(maze[cell]) && maze[cell] != Tile::Exit &&
           maze[cell] != Tile::Start && maze[cell] != Tile::Fruit;
}

} // namespace

/// A tool that paints with the pen, and follows that as it changes.
class PenTool : public Tool {
public:
    PenTool(Document& document, const Pen& pen) : m_document(document), m_pen(pen) {}

    void press(const Pointer& pointer) override {
        m_anchor = pointer.cell;
        drag(pointer);
    }

protected:
    Document& m_document;
    const Pen& m_pen;
    /// Where the gesture began.
    Cell m_anchor;
};

/// A tool that changes every cell the pointer passes over, however fast it moves.
/// With Shift, a press draws a line from where the last stroke ended.
class StrokeTool : public PenTool {
public:
    using PenTool::PenTool;

    void press(const Pointer& pointer) override {
        m_last = originFor(pointer);
        paintTo(pointer);
    }

    void drag(const Pointer& pointer) override {
        // Painting the same tile again would turn an arrow away from the stroke.
        if (pointer.cell != m_last)
            paintTo(pointer);
    }

    std::vector<Cell> footprint(const Pointer& pointer) const override {
        return pen().affectedCells(m_document.level().maze, cellsAlong(originFor(pointer), pointer.cell));
    }

protected:
    virtual Pen pen() const { return m_pen; }
    virtual bool erases(const Pointer& pointer) const { return pointer.erases; }

private:
    void paintTo(const Pointer& pointer) {
        Level level = m_document.level();
        pen().paintAlong(level, cellsAlong(m_last.value_or(pointer.cell), pointer.cell), erases(pointer));
        m_last = pointer.cell;
        m_document.draft(std::move(level), pen().undoLabel(erases(pointer)));
    }

    Cell originFor(const Pointer& pointer) const {
        return pointer.modifiers.testFlag(Qt::ShiftModifier) ? m_last.value_or(pointer.cell) : pointer.cell;
    }

    std::optional<Cell> m_last;
};

/// Paints the chosen ink, or erases with the right button.
class BrushTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void press(const Pointer& pointer) override {
        if (places(pointer))
            drag(pointer);
        else
            StrokeTool::press(pointer);
    }

    void drag(const Pointer& pointer) override {
        const Ink ink = pen().ink;
        if (!places(pointer)) {
            StrokeTool::drag(pointer);
            return;
        }
        // From the committed level, so that dragging leaves no trail.
        Level level = m_document.committedLevel();
        if (ink.isUnique())
            moveMark(level, *ink.tile, pen().snapToAxis(level.maze, pointer.spot));
        else
            paintTile(level, pointer.cell, *ink.tile);
        m_document.draft(std::move(level), (ink.isUnique() ? mw::tr("Move %1") : mw::tr("Place %1")).arg(ink.name()));
    }

    QString hint(const Pointer& /*pointer*/) const override {
        if (pen().ink.isUnique())
            return mw::tr("Click: move %1 here  ·  Ctrl+click: between two tiles  ·  Right button: erase")
                .arg(pen().ink.name());
        if (const Ink ink = pen().ink; !ink.variants().empty()) {
            QString pattern = mw::tr("Drag: paint %1  ·  %2: next letter  ·  Right button: erase");
            if (ink.isSource())
                pattern = mw::tr("Click: place %1  ·  %2: next letter  ·  Right button: erase");
            else if (arrowOf(*ink.tile))
                pattern = mw::tr("Drag: arrows that follow  ·  Click: %1  ·  %2: turn it  ·  Right button: erase");
            return pattern.arg(ink.name(), keyName(QKeySequence(ink.shortcut)));
        }
        if (pen().ink.isPlaced())
            return mw::tr("Click: place %1  ·  Right button: erase").arg(pen().ink.name());
        if (!pen().ink.tile)
            return mw::tr("Drag: add no-up marks  ·  Right button: remove them");
        return mw::tr("Drag: paint %1  ·  Shift+click: line  ·  %2: pick  ·  Right button: erase")
            .arg(pen().ink.name(), keyName(Qt::Key_Q));
    }

    std::vector<Cell> footprint(const Pointer& pointer) const override {
        if (!places(pointer))
            return StrokeTool::footprint(pointer);
        if (!pen().ink.isUnique())
            return {pointer.cell};
        const Spot spot = pen().snapToAxis(m_document.level().maze, pointer.spot);
        return {spot.lowerCell(), spot.cell()};
    }

private:
    /// One tile, which follows the pointer, in place of a stroke.
    bool places(const Pointer& pointer) const { return !pointer.erases && pen().ink.isPlaced(); }
};

class EraserTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint(const Pointer& /*pointer*/) const override {
        return mw::tr("Drag: erase to bare floor  ·  Shift+click: erase a line");
    }

private:
    /// The chosen mirror, but not the chosen ink.
    Pen pen() const override { return {.mirror = StrokeTool::pen().mirror}; }
    bool erases(const Pointer& /*pointer*/) const override { return true; }
};

/// Stretches a line or a rectangle from the press to the pointer.
class ShapeTool : public PenTool {
public:
    ShapeTool(Document& document, const Pen& pen, ToolKind shape) : PenTool(document, pen), m_shape(shape) {}

    void drag(const Pointer& pointer) override {
        Level level = m_document.committedLevel();
        if (m_shape == ToolKind::Line)
            m_pen.paintAlong(level, cellsTo(pointer), pointer.erases);
        else
            m_pen.paint(level, cellsTo(pointer), pointer.erases);
        m_document.draft(std::move(level), m_pen.undoLabel(pointer.erases));
    }

    QString hint(const Pointer& /*pointer*/) const override {
        if (m_shape == ToolKind::Line)
            return mw::tr("Drag: line of %1  ·  Shift: level or upright  ·  Right button: erase")
                .arg(mw::tr(m_pen.ink.label));
        return mw::tr("Drag: rectangle of %1  ·  Shift: outline only  ·  Right button: erase").arg(m_pen.ink.name());
    }

    std::vector<Cell> footprint(const Pointer& pointer) const override {
        return m_pen.affectedCells(m_document.level().maze, {pointer.cell});
    }

private:
    std::vector<Cell> cellsTo(const Pointer& pointer) const {
        const bool shift = pointer.modifiers.testFlag(Qt::ShiftModifier);
        if (m_shape == ToolKind::Line) {
            const Cell run = pointer.cell - m_anchor;
            const Cell straight = std::abs(run.x) >= std::abs(run.y) ? Cell{run.x, 0} : Cell{0, run.y};
            return cellsAlong(m_anchor, m_anchor + (shift ? straight : run));
        }
        const Maze& maze = m_document.level().maze;
        const QRect box = areaBetween(m_anchor, pointer.cell) & areaOf(maze);
        return maze.cellsWhere([&](Cell cell) {
            const bool isInner = box.contains(cell.x, cell.y, true);
            return box.contains(cell.x, cell.y) && !(shift && isInner);
        });
    }

    ToolKind m_shape;
};

/// Paints a whole patch of like tiles, which stops at the maze's edges, even in a tunnel.
class BucketTool : public PenTool {
public:
    using PenTool::PenTool;

    void drag(const Pointer& pointer) override {
        Level level = m_document.committedLevel();
        m_pen.paint(level, patchOfLikeTiles(level.maze, pointer.cell), pointer.erases);
        m_document.draft(std::move(level), m_pen.undoLabel(pointer.erases));
    }

    QString hint(const Pointer& /*pointer*/) const override {
        return mw::tr("Click: fill the patch with %1  ·  %2: pick  ·  Right button: erase it")
            .arg(m_pen.ink.name(), keyName(Qt::Key_Q));
    }

    std::vector<Cell> footprint(const Pointer& pointer) const override {
        const Maze& maze = m_document.committedLevel().maze;
        return m_pen.affectedCells(maze, patchOfLikeTiles(maze, pointer.cell));
    }
};

/// The brush while it holds portals. A drag places both ends, and a click one; the next click then places its twin.
/// A drag from an end moves that end.
class PortalTool : public PenTool {
public:
    using PenTool::PenTool;

    void drag(const Pointer& pointer) override {
        const Maze& maze = m_document.committedLevel().maze;
        if (hasRoomForPortal(maze, m_anchor))
            placeEnds(pointer.cell);
        else if (maze.contains(m_anchor) && portalOf(maze[m_anchor]))
            moveEnd(pointer.cell);
    }

    QString hint(const Pointer& pointer) const override {
        const Maze& maze = m_document.committedLevel().maze;
        if (m_document.hasDraft())
            return mw::tr("Let go where this end belongs  ·  Esc: cancel");
        const std::optional<Tile> next = nextPortal(maze);
        if (next && countOf(maze, *next) == 1)
            return mw::tr("Click: place the other end of %1  ·  Right button: erase").arg(pieceName(*next));
        if (maze.contains(pointer.cell) && portalOf(maze[pointer.cell]))
            return mw::tr("Drag: move this end  ·  Right button: erase the pair");
        if (!next)
            return mw::tr("All nine portal pairs are in use  ·  Drag an end to move it  ·  Right button: erase a pair");
        return mw::tr("Drag from end to end, or click each: place %1  ·  Right button: erase").arg(pieceName(*next));
    }

private:
    void moveEnd(Cell to) {
        Level level = m_document.committedLevel();
        if (hasRoomForPortal(level.maze, to))
            paintTile(level, to, std::exchange(level.maze[m_anchor], Tile::Floor));
        m_document.draft(std::move(level), mw::tr("Move Portal"));
    }

    void placeEnds(Cell last) {
        Level level = m_document.committedLevel();
        const std::optional<Tile> portal = nextPortal(level.maze);
        if (!portal)
            return;
        if (countOf(level.maze, *portal) == 0)
            paintTile(level, m_anchor, *portal);
        if (hasRoomForPortal(level.maze, last)) {
            const Cell first = cellsOf(level.maze, *portal).front();
            paintTile(level, last, *portal);
            reflect(level, first, last);
        }
        m_document.draft(std::move(level), mw::tr("Place Portal"));
    }

    /// Each reflection of the pair is a pair of its own, if it has room and a number is left.
    void reflect(Level& level, Cell one, Cell other) const {
        const std::vector<Cell> ones = m_pen.mirror.reflectionsOf(one, level.maze);
        const std::vector<Cell> others = m_pen.mirror.reflectionsOf(other, level.maze);
        for (std::size_t image = 0; image < ones.size(); ++image) {
            const std::optional<Tile> portal = unusedPortal(level.maze);
            if (portal && hasRoomForPortal(level.maze, ones[image]) && hasRoomForPortal(level.maze, others[image])) {
                paintTile(level, ones[image], *portal);
                paintTile(level, others[image], *portal);
            }
        }
    }
};

std::unique_ptr<Tool> makePaintTool(ToolKind kind, Document& document, const Pen& pen) {
    if (kind == ToolKind::Brush)
        return std::make_unique<BrushTool>(document, pen);
    if (kind == ToolKind::Eraser)
        return std::make_unique<EraserTool>(document, pen);
    if (kind == ToolKind::Bucket)
        return std::make_unique<BucketTool>(document, pen);
    return std::make_unique<ShapeTool>(document, pen, kind);
}

std::unique_ptr<Tool> makePortalTool(Document& document, const Pen& pen) {
    return std::make_unique<PortalTool>(document, pen);
}

} // namespace mw
