#pragma once

#include "editor/document/document.h"
#include "editor/document/ghost_edits.h"
#include "editor/tools/tool.h"

namespace mw {

/// Drags a ghost, adds one where there is none, and removes one with the right button.
class GhostTool : public Tool {
public:
    /// It follows `personality` as that changes.
    GhostTool(Document& document, const Personality& personality) : m_document(document), m_personality(personality) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

private:
    Document& m_document;
    const Personality& m_personality;
    std::optional<GhostIndex> m_held;
    QString m_label;
};

} // namespace mw
