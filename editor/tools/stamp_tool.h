#pragma once

#include "editor/document/document.h"
#include "editor/tools/stamp.h"
#include "editor/tools/tool.h"

namespace mw {

/// Puts a stamp down once for each press. Until the button is let go, the stamp follows the pointer.
class StampTool : public Tool {
public:
    /// It follows `stamp` and `mirror` as they change.
    StampTool(Document& document, const Clip& stamp, const Mirror& mirror)
        : m_document(document), m_stamp(stamp), m_mirror(mirror) {}

    void press(const Pointer& pointer) override { drag(pointer); }
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override { return imprintAt(pointer).cells; }

    /// Outside the maze it changes nothing.
    Imprint imprintAt(const Pointer& pointer) const;

private:
    Document& m_document;
    const Clip& m_stamp;
    const Mirror& m_mirror;
};

} // namespace mw
