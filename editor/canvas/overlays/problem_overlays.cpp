#include "editor/page/features.h"

#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/reach.h"

#include <QAction>

#include <utility>

namespace mw {

/// Marks the tiles of every problem: errors boldly, warnings faintly, and the one picked from the list brightest.
/// Traps are cross-hatched as well.
class ProblemOverlay : public Overlay {
public:
    /// The highlight lasts while a problem with this code has just these tiles.
    void highlight(const Problem& problem) { m_highlighted = problem; }
    void paint(QPainter& painter, const CanvasScene& scene) override {
        const std::vector<Problem>& problems = scene.document.problems();
        // Errors are listed first, and belong on top.
        for (auto problem = problems.rbegin(); problem != problems.rend(); ++problem) {
            const bool error = isError(problem->code);
            const QColor color = error ? look::error : look::warning;
            if (problem->code == ProblemCode::Trap)
                paintRegion(painter, scene, problem->tiles, QBrush(withAlpha(color, 0.8), Qt::DiagCrossPattern), color);
            if (isHighlighted(*problem))
                paintRegion(painter, scene, problem->tiles, withAlpha(color, 0.5), Qt::white);
            else
                paintRegion(painter, scene, problem->tiles, withAlpha(color, error ? 0.3 : 0.1),
                            withAlpha(color, error ? 1 : 0.4));
        }
    }

    QRegion damage(const CanvasScene& scene) override {
        const Maze& maze = scene.document.level().maze;
        Grid<std::uint32_t> marks(maze.width(), maze.height());
        for (const Problem& problem : scene.document.problems()) {
            const auto mark = static_cast<std::uint32_t>(2 * ordinal(problem.code) + (isHighlighted(problem) ? 2 : 1));
            for (const Cell cell : problem.tiles)
                if (marks.contains(cell))
                    marks[cell] = marks[cell] * 257 + mark;
        }
        std::swap(marks, m_marks);
        if (marks == m_marks)
            return {};
        if (sizeOf(marks) != sizeOf(m_marks))
            return scene.exposed.toAlignedRect();
        return regionAround(marks.cellsWhere([&](Cell cell) { return marks[cell] != m_marks[cell]; }), scene.viewport);
    }

private:
    bool isHighlighted(const Problem& problem) const {
        return problem.code == m_highlighted.code && problem.tiles == m_highlighted.tiles;
    }

    /// For each tile, a digest of the problems that mark it.
    Grid<std::uint32_t> m_marks;
    Problem m_highlighted;
};

/// Veils the floor where the player can never be while just the canvas's signals are on.
class ReachOverlay : public Overlay {
public:
    void paint(QPainter& painter, const CanvasScene& scene) override {
        paintRegion(painter, scene, m_veiled, withAlpha(look::muted, 0.45), look::muted);
    }

    QRegion damage(const CanvasScene& scene) override {
        const Level& level = scene.document.level();
        const auto source = isShown ? std::optional(std::pair(level, scene.signalsOn)) : std::nullopt;
        if (std::exchange(m_source, source) == source)
            return {};
        m_veiled.clear();
        if (isShown) {
            const Reach reach(level);
            // A pulsed gate stops nobody who waits.
            const SignalSet on = scene.signalsOn & ~pulsedSignals(level.rules);
            m_veiled = level.maze.cellsWhere([&](Cell cell) {
                const Tile tile = level.maze[cell];
                return canWalk(Walker::Player, tile) && !isPiece(tile) && !reach.reaches(cell, on);
            });
        }
        return scene.exposed.toAlignedRect();
    }

private:
    /// What the veil was worked out from. None while it is hidden.
    std::optional<std::pair<Level, SignalSet>> m_source;
    /// In reading order.
    std::vector<Cell> m_veiled;
};

void installProblemMarks(EditorContext& editor) {
    Canvas& canvas = editor.canvas;
    auto& reach = canvas.addOverlay<ReachOverlay>(OverlayDepth::Routes);
    editor.addLayerSwitch(reach, "outOfReach", tr("Show What Is Out of Rea&ch"), tr("Ctrl+K"),
                          tr("Veils the floor where the player cannot be with the signals as they are shown."));

    auto& marks = canvas.addOverlay<ProblemOverlay>(OverlayDepth::Marks);
    QObject::connect(&editor, &EditorContext::problemChosen, &canvas, [&canvas, &marks](const Problem& problem) {
        marks.highlight(problem);
        canvas.refreshAll();
        if (!problem.tiles.empty())
            canvas.reveal(problem.tiles.front());
    });
}

} // namespace mw
