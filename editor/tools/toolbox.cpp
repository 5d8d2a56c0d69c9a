#include "editor/tools/toolbox.h"

#include "editor/tools/stamps.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/translate.h"

#include <algorithm>

namespace mw {

Selection::Selection(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, &Selection::followDocument);
    connect(&document.choice(), &Choice::areaChanged, this, [this] {
        if (isEmpty())
            m_floating.reset();
        emit changed();
    });
}

void Selection::select(const QRect& area) {
    m_floating.reset();
    m_document.choice().setArea(area & areaOf(m_document.level().maze));
}

void Selection::dragTo(QPoint corner) {
    if (!isEmpty() && corner != area().topLeft())
        show(lift(), corner, tr("Move Selection"));
}

void Selection::turn(Turn turn) {
    m_document.commitDraft();
    if (isEmpty())
        return;
    Floating& floating = lift();
    floating.clip = turned(floating.clip, turn);
    if (turn == Turn::FlipLeftRight || turn == Turn::FlipTopBottom) {
        show(floating, area().topLeft(), tr("Flip Selection"));
    } else if (floating.clip.source->isWholeMaze()) {
        show(floating, {}, tr("Rotate Selection"));
    } else {
        // About the middle. Rounding toward zero lets the next turn bring it back.
        const int shift = (area().width() - area().height()) / 2;
        show(floating, keptInside(area().topLeft() + QPoint(shift, -shift), floating.clip), tr("Rotate Selection"));
    }
    m_document.commitDraft();
}

void Selection::erase() {
    if (isEmpty())
        return;
    Level level = m_document.level();
    eraseArea(level, area());
    clear();
    m_document.edit(std::move(level), tr("Erase Selection"));
}

Clip Selection::contents() const {
    const Level& level = m_document.level();
    return m_floating && !areaOf(level.maze).contains(area()) ? Clip{m_floating->clip.tiles} : clipOf(level, area());
}

Selection::Floating& Selection::lift() {
    return m_floating ? *m_floating : m_floating.emplace(Floating{contents(), m_document.level()});
}

void Selection::show(Floating& floating, QPoint corner, const QString& label) {
    m_document.choice().setArea(areaOf(floating.clip.tiles).translated(corner));
    const Transformed moved = withClipMoved(floating.clip, {corner.x(), corner.y()});
    floating.shown = moved.level;
    if (!m_document.draft(moved, label))
        clear();
}

QPoint Selection::keptInside(QPoint corner, const Clip& clip) const {
    const Maze& maze = m_document.level().maze;
    return {std::clamp(corner.x(), 0, std::max(0, maze.width() - clip.tiles.width())),
            std::clamp(corner.y(), 0, std::max(0, maze.height() - clip.tiles.height()))};
}

void Selection::followDocument() {
    const Level& level = m_document.level();
    if (!isEmpty() && (m_floating ? m_floating->shown != level : !areaOf(level.maze).contains(area())))
        clear();
}

/// Drags out a selection, or moves the one under the pointer.
class SelectTool : public Tool {
public:
    explicit SelectTool(Selection& selection) : m_selection(selection) {}

    void press(const Pointer& pointer) override {
        const QRect& area = m_selection.area();
        const bool moves =
            area.contains(pointer.cell.x, pointer.cell.y) && !pointer.modifiers.testFlag(Qt::ShiftModifier);
        m_anchor = pointer.cell;
        m_movedFrom = moves ? std::optional(area.topLeft()) : std::nullopt;
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        const Cell moved = pointer.cell - m_anchor;
        if (m_movedFrom)
            m_selection.dragTo(*m_movedFrom + QPoint(moved.x, moved.y));
        else
            m_selection.select(areaBetween(m_anchor, pointer.cell));
    }

    void cancel() override {
        if (m_movedFrom)
            m_selection.dragTo(*m_movedFrom);
        else
            m_selection.clear();
    }

    QString hint(const Pointer& /*pointer*/) const override {
        if (m_selection.isEmpty())
            return mw::tr("Drag: select  ·  %1: select all  ·  %2: paste as a stamp")
                .arg(keyName(QKeySequence::SelectAll), keyName(QKeySequence::Paste));
        return mw::tr("%1 × %2 selected  ·  Drag it: move  ·  %3, %4: flip  ·  %5: rotate  ·  %6: stamp with it  ·  "
                      "Esc: deselect")
            .arg(m_selection.area().width())
            .arg(m_selection.area().height())
            .arg(keyName(Qt::Key_X), keyName(Qt::Key_Y), keyName(Qt::Key_Z), keyName(Qt::Key_N));
    }

private:
    Selection& m_selection;
    Cell m_anchor;
    /// Where the selection's corner was, if this gesture moves it.
    std::optional<QPoint> m_movedFrom;
};

std::unique_ptr<Tool> makeSelectTool(Selection& selection) {
    return std::make_unique<SelectTool>(selection);
}

std::span<const ToolInfo> allTools() {
    static constexpr std::array<ToolInfo, 11> tools{{
        {ToolKind::Brush, "brush", translatable("Brush"), translatable("Paints the chosen tile."), "B"},
        {ToolKind::Eraser, "eraser", translatable("Eraser"), translatable("Clears tiles to bare floor."), "E"},
        {ToolKind::Bucket, "bucket", translatable("Bucket"), translatable("Fills a patch of like tiles."), "F"},
        {ToolKind::Line, "line", translatable("Line"), translatable("Draws a line that can be walked."), "L"},
        {ToolKind::Rectangle, "rectangle", translatable("Rectangle"),
         translatable("Draws a block, or with Shift its outline."), "P"},
        {ToolKind::Select, "select", translatable("Select"),
         translatable("Selects tiles to move, copy, flip or rotate."), "R"},
        {ToolKind::Stamp, "stamp", translatable("Stamp"),
         translatable("Paints with the selection, or with the tiles last copied."), "N"},
        {ToolKind::Ghost, "ghost", translatable("Ghosts"),
         translatable("Adds, moves and removes ghosts, and moves their corners."), "G"},
        {ToolKind::Waypoint, "waypoint", translatable("Waypoints"), translatable("Lays out the chosen ghost's patrol."),
         "W"},
        {ToolKind::Prop, "prop", translatable("Props"), translatable("Stands things to look at on the walls."), "J"},
        {ToolKind::Sign, "sign", translatable("Signs"), translatable("Puts up short texts for players."), "Shift+J"},
    }};
    return tools;
}

Toolbox::Toolbox(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_selection(document), m_portalTool(makePortalTool(document, m_pen)) {
    for (const ToolKind kind :
         {ToolKind::Brush, ToolKind::Eraser, ToolKind::Bucket, ToolKind::Line, ToolKind::Rectangle})
        m_tools[kind] = makePaintTool(kind, document, m_pen);
    m_tools[ToolKind::Select] = makeSelectTool(m_selection);
    m_tools[ToolKind::Stamp] = makeStampTool(document, m_stamp, m_pen.mirror);
    m_tools[ToolKind::Ghost] = makeGhostTool(document, m_personality);
    m_tools[ToolKind::Waypoint] = makeWaypointTool(document);
    m_tools[ToolKind::Prop] = makeOrnamentTool(document, &m_propKind);
    m_tools[ToolKind::Sign] = makeOrnamentTool(document, nullptr);
    const LibraryStamp first = starterStamps().front();
    loadStamp(first.clip, first.id);
}

ToolKind Toolbox::kindFor(const Pointer& pointer) const {
    if (!m_document.level().maze.contains(pointer.cell) && cornerAt(m_document.placedGhosts(), pointer.cell))
        return ToolKind::Ghost;
    if (m_kind == ToolKind::Stamp)
        return pointer.erases ? ToolKind::Eraser : m_kind;
    if (m_kind == ToolKind::Prop || m_kind == ToolKind::Sign)
        return m_kind;
    if (worksOnGhosts() && m_selection.isEmpty()) {
        const bool isOnGhost = ghostAt(m_document.placedGhosts(), pointer.cell).has_value();
        // A handle is drawn over a waypoint, so dragging the one away uncovers the other.
        if (!isOnGhost && handleAt(m_document, pointer.cell))
            return ToolKind::Ghost;
        if (waypointAt(m_document, pointer.cell) && !(isOnGhost && m_kind == ToolKind::Ghost))
            return ToolKind::Waypoint;
        if (isOnGhost)
            return ToolKind::Ghost;
    }
    return m_kind == ToolKind::Select && pointer.erases ? ToolKind::Eraser : m_kind;
}

Tool& Toolbox::toolFor(const Pointer& pointer) const {
    const ToolKind kind = kindFor(pointer);
    return kind == ToolKind::Brush && m_pen.ink.isPortal() && !pointer.erases ? *m_portalTool : *m_tools.at(kind);
}

std::optional<GhostIndex> Toolbox::ghostChosenBy(const Pointer& pointer) const {
    const ToolKind kind = kindFor(pointer);
    if (pointer.erases || kind == ToolKind::Ghost || kind == ToolKind::Waypoint)
        return std::nullopt;
    return ghostAt(m_document.placedGhosts(), pointer.cell);
}

void Toolbox::loadStamp(const Clip& clip, const QString& id) {
    m_stamp = clip;
    m_stampId = id;
}

void Toolbox::chooseStamp(const Clip& clip, const QString& id) {
    m_selection.clear();
    loadStamp(clip, id);
    chooseTool(ToolKind::Stamp);
}

void Toolbox::turn(Turn turn) {
    if (m_kind != ToolKind::Stamp) {
        m_selection.turn(turn);
        return;
    }
    m_stamp = turned(m_stamp, turn);
    emit changed();
}

void Toolbox::dropStampOrSelection() {
    if (m_kind == ToolKind::Stamp)
        chooseTool(m_kindBeforeStamp);
    else
        m_selection.clear();
}

void Toolbox::chooseTool(ToolKind kind) {
    if (kind == ToolKind::Stamp && !m_selection.isEmpty())
        loadStamp({.tiles = m_selection.contents().tiles});
    if (m_kind != ToolKind::Stamp)
        m_kindBeforeStamp = m_kind;
    m_kind = kind;

    if (usesInk(kind) && kind != ToolKind::Brush && m_pen.ink.isPlaced())
        m_pen.ink = allInks().front();
    if (kind != ToolKind::Select)
        m_selection.clear();
    emit changed();
}

Ink Toolbox::lastVariantOf(const Ink& ink) const {
    for (const Tile variant :
         {arrowTile(m_arrow), keyTile(m_letter), lockTile(m_letter), switchTile(m_letter), shutterTile(m_letter)})
        if (ink.paints(variant))
            return ink.withTile(variant);
    return ink;
}

void Toolbox::chooseOrVary(const Ink& ink) {
    const std::vector<Tile> variants = ink.variants();
    if (variants.empty() || !holds(ink)) {
        chooseInk(lastVariantOf(ink));
        return;
    }
    const auto next = std::ranges::find(variants, m_pen.ink.tile.value_or(variants.back())) + 1;
    chooseInk(ink.withTile(next == variants.end() ? variants.front() : *next));
}

void Toolbox::chooseInk(const Ink& ink) {
    m_pen.ink = ink;
    if (ink.tile) {
        m_arrow = arrowOf(*ink.tile).value_or(m_arrow);
        m_letter = signalOf(*ink.tile).value_or(m_letter);
    }
    chooseTool(usesInk(m_kind) && !ink.isPlaced() ? m_kind : ToolKind::Brush);
}

void Toolbox::pick(Cell cell) {
    if (const Maze& maze = m_document.level().maze; maze.contains(cell))
        chooseInk(inkFor(maze[cell]));
}

void Toolbox::setMirror(Mirror mirror) {
    m_pen.mirror = mirror;
    emit changed();
}

void Toolbox::choosePersonality(Personality personality) {
    m_personality = personality;
    chooseTool(ToolKind::Ghost);
}

} // namespace mw
