#pragma once

#include "editor/document/document.h"
#include "editor/tools/clip.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

namespace mw {

/// What one press of a stamp does.
struct StampResult {
    Level level;
    /// All that it covers or changes, in reading order.
    std::vector<Cell> cells;
    /// No number was left for some.
    bool lacksPortals = false;
    std::vector<Message> notes;
};

/// Lays the stamp's tiles around `middle`, moved in from the maze's edge as far as they need, and their reflections.
/// Those follow the pen's rules. Where the stamp crosses an axis, the side that `middle` is on wins. Ghosts and marks
/// are not reflected.
StampResult applyStamp(const Level& level, const Clip& stamp, Cell middle, Mirror mirror);

/// Puts a stamp down once for each press. Until the button is let go, the stamp follows the pointer.
class StampTool : public Tool {
public:
    /// It follows `stamp` and `mirror` as they change.
    StampTool(Document& document, const Clip& stamp, const Mirror& mirror)
        : m_document(document), m_stamp(stamp), m_mirror(mirror) {}

    void press(const Pointer& pointer) override { drag(pointer); }
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;

    /// Outside the maze it changes nothing.
    StampResult resultAt(const Pointer& pointer) const;

private:
    Document& m_document;
    const Clip& m_stamp;
    const Mirror& m_mirror;
};

} // namespace mw
