#pragma once

#include "editor/document/document.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

namespace mw {

/// A tool that changes every cell the pointer passes over, however fast it moves.
/// With Shift, a press draws a line from where the last stroke ended.
class StrokeTool : public Tool {
public:
    /// It follows `pen` as that changes.
    StrokeTool(Document& document, const Pen& pen) : m_document(document), m_pen(pen) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

protected:
    virtual Pen pen() const { return m_pen; }
    virtual bool erases(const Pointer& pointer) const { return pointer.erases; }

    Document& document() const { return m_document; }

private:
    void paintTo(const Pointer& pointer);
    Cell originFor(const Pointer& pointer) const;

    Document& m_document;
    const Pen& m_pen;
    std::optional<Cell> m_last;
};

} // namespace mw
