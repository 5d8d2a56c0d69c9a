#include "editor/tools/toolbox.h"

#include "editor/tools/selection.h"
#include "editor/tools/stamp_library.h"
#include "editor/tools/stamp_tool.h"

#include <algorithm>

namespace mw {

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
    m_tools[ToolKind::Select] = std::make_unique<SelectTool>(m_selection);
    m_tools[ToolKind::Stamp] = std::make_unique<StampTool>(document, m_stamp, m_pen.mirror);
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

const StampTool& Toolbox::stampTool() const {
    return static_cast<const StampTool&>(*m_tools.at(ToolKind::Stamp));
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
