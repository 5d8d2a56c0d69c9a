#pragma once

#include "editor/tools/toolbox.h"
#include "editor/widgets/canvas/overlay.h"

namespace mw {

/// Outlines the tiles that the tool would change.
class CursorOverlay : public Overlay {
public:
    explicit CursorOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;

private:
    const Toolbox& m_toolbox;
};

} // namespace mw
