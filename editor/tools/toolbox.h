#pragma once

#include "editor/document/document.h"
#include "editor/tools/pen.h"
#include "editor/tools/selection.h"
#include "editor/tools/tool.h"

#include <memory>

namespace mw {

class StampTool;

constexpr bool usesInk(ToolKind kind) {
    return kind == ToolKind::Brush || kind == ToolKind::Bucket || kind == ToolKind::Line || kind == ToolKind::Rectangle;
}

struct ToolInfo {
    ToolKind kind;
    /// Names its action and its icon.
    const char* key;
    const char* label;
    const char* help;
    const char* shortcut;
};

std::span<const ToolInfo> allTools();

/// The tools, and what the user has chosen: which tool, which ink, which kind of ghost.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Document& document, QObject* parent = nullptr);

    /// The chosen tool, except that any tool drags a corner outside the maze, and Select and Stamp erase as the eraser
    /// does. While ghosts are being worked on, any tool but Stamp, Prop and Sign also takes hold of a ghost, its
    /// handles and waypoints.
    ToolKind kindFor(const Pointer& pointer) const;
    Tool& toolFor(const Pointer& pointer) const;
    /// The ghost that a press chooses while its tool does something else.
    std::optional<GhostIndex> ghostChosenBy(const Pointer& pointer) const;
    ToolKind kind() const { return m_kind; }
    const Ink& ink() const { return m_pen.ink; }
    /// In the direction or letter that was last chosen. The pieces of signals share their letter.
    Ink lastVariantOf(const Ink& ink) const;
    bool holds(const Ink& ink) const { return usesInk(m_kind) && ink.paints(m_pen.ink.tile); }
    Mirror mirror() const { return m_pen.mirror; }
    /// It is empty unless Select is the tool.
    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    Personality personality() const { return m_personality; }
    const Clip& stamp() const { return m_stamp; }
    /// Which of the library's stamps it was taken from, if any.
    const QString& stampId() const { return m_stampId; }
    const StampTool& stampTool() const;

    /// Stamp takes up the selection's bare tiles, if there is one.
    void chooseTool(ToolKind kind);
    /// Makes it the stamp, without changing the tool.
    void loadStamp(const Clip& clip, const QString& id = {});
    void chooseStamp(const Clip& clip, const QString& id = {});
    /// The stamp in hand, or else the selection.
    void turn(Turn turn);
    /// Goes back from the stamp to the tool before it, or else clears the selection.
    void dropStampOrSelection();
    /// Each also takes up a tool that uses it, if the present one does not.
    void chooseInk(const Ink& ink);
    void choosePersonality(Personality personality);
    /// Chooses the ink as it was last used; if it is in hand already, its next direction or letter.
    void chooseOrVary(const Ink& ink);
    /// Chooses the ink that paints what is in this cell.
    void pick(Cell cell);
    void setMirror(Mirror mirror);
    void setPropKind(const std::string& kind) { m_propKind = kind; }

    void setGhostsTabShown(bool isShown) { m_isGhostsTabShown = isShown; }
    bool worksOnGhosts() const {
        return m_isGhostsTabShown || m_kind == ToolKind::Ghost || m_kind == ToolKind::Waypoint;
    }

signals:
    void changed();

private:
    const Document& m_document;
    ToolKind m_kind = ToolKind::Brush;
    ToolKind m_kindBeforeStamp = ToolKind::Brush;
    Pen m_pen;
    Clip m_stamp;
    QString m_stampId;
    Selection m_selection;
    Personality m_personality = Personality::Hunter;
    std::string m_propKind;
    std::map<ToolKind, std::unique_ptr<Tool>> m_tools;
    std::unique_ptr<Tool> m_portalTool;
    Direction m_arrow = Direction::Right;
    Signal m_letter = Signal::A;
    bool m_isGhostsTabShown = false;
};

} // namespace mw
