#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"

namespace mw {

/// A tool that changes every cell the pointer passes over, however fast it moves.
class StrokeTool : public Tool {
public:
    explicit StrokeTool(Document& document) : m_document(document) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    std::vector<Cell> footprint(const Pointer& pointer) const override { return {pointer.cell}; }

protected:
    virtual void apply(Level& level, Cell cell, bool erases) const = 0;
    virtual QString label(bool erases) const = 0;

    Document& document() const { return m_document; }

private:
    Document& m_document;
    Cell m_last;
};

} // namespace mw
