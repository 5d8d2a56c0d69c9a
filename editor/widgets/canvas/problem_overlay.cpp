#include "editor/widgets/canvas/problem_overlay.h"

#include "editor/widgets/look.h"

namespace mw {

void ProblemOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    const std::vector<Problem>& problems = scene.document.problems();
    // Errors are listed first, and belong on top.
    for (auto problem = problems.rbegin(); problem != problems.rend(); ++problem) {
        const bool error = isError(problem->code);
        const QColor color = error ? look::error : look::warning;
        if (problem->code == m_highlighted.code && problem->tiles == m_highlighted.tiles)
            paintRegion(painter, scene, problem->tiles, withAlpha(color, 0.5), Qt::white);
        else
            paintRegion(painter, scene, problem->tiles, withAlpha(color, error ? 0.3 : 0.1),
                        withAlpha(color, error ? 1 : 0.4));
    }
}

} // namespace mw
