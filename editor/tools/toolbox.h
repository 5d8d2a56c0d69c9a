#pragma once

#include "editor/document/document.h"
#include "editor/tools/clip.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

#include <memory>

namespace mw {

/// The selected rectangle. A moved or turned selection floats: the tiles under it come back when it moves on.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    /// A floating selection may hang over the maze's edge.
    const QRect& area() const { return m_document.choice().area(); }
    bool isEmpty() const { return area().isEmpty(); }
    void select(const QRect& area);
    void clear() { select({}); }

    /// Makes a draft, for the caller to commit.
    void dragTo(QPoint corner);
    /// Each of these is one undo step.
    void turn(Turn turn);
    void erase();
    Clip contents() const;

signals:
    void changed();

private:
    struct Floating {
        Clip clip;
        /// The level with the clip on it. Any other edit ends the floating.
        Level shown;
    };

    Floating& lift();
    void show(Floating& floating, QPoint corner, const QString& label);
    /// The nearest corner that keeps as much of the clip in the maze as can be.
    QPoint keptInside(QPoint corner, const Clip& clip) const;
    void followDocument();

    Document& m_document;
    std::optional<Floating> m_floating;
};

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
    Toolbox(Document& document, QObject* parent);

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
    /// Empty unless Select is the tool.
    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    Personality personality() const { return m_personality; }
    const Clip& stamp() const { return m_stamp; }
    /// Which of the library's stamps is in hand, if any.
    const QString& stampId() const { return m_stampId; }

    /// Stamp takes up the selection's bare tiles, if there is one.
    void chooseTool(ToolKind kind);
    /// Makes the clip the stamp in hand, without changing the tool.
    void loadStamp(const Clip& clip, const QString& id = {});
    void chooseStamp(const Clip& clip, const QString& id = {});
    /// The stamp in hand, or else the selection.
    void turn(Turn turn);
    /// Goes back from the stamp to the tool before it, or else clears the selection.
    void dropStampOrSelection();
    /// These two also change the tool, if the present one has no use for the choice.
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
