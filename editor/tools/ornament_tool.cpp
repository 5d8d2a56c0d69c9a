#include "editor/tools/tool.h"

#include "editor/document/document.h"
#include "engine/formats/translate.h"
#include "engine/render/board_painter.h"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

/// The one that stands on the cell, or else one that `covers` it.
template <typename Covers>
std::optional<std::size_t> findOrnament(const std::vector<Ornament>& ornaments, Cell cell, Covers covers) {
    auto found = std::ranges::find(ornaments, cell, &Ornament::at);
    if (found == ornaments.end())
        found = std::ranges::find_if(ornaments, covers);
    return found == ornaments.end() ? std::nullopt : std::optional<std::size_t>(found - ornaments.begin());
}

} // namespace

std::optional<std::size_t> signAt(const Level& level, Cell cell) {
    constexpr int lettersPerTile = 3;
    constexpr int widestTiles = 11;
    return findOrnament(level.signs, cell, [&](const Ornament& sign) {
        const int letters = static_cast<int>(QString::fromStdString(sign.what).size());
        const int reach = std::min({letters / lettersPerTile, widestTiles, level.maze.width() - 1}) / 2;
        // A board is kept inside the maze.
        const int middle = std::clamp(sign.at.x, reach, level.maze.width() - 1 - reach);
        return sign.at.y == cell.y && std::abs(cell.x - middle) <= reach;
    });
}

/// Drags a prop or a sign, and removes one with the right button. It adds a prop where there is none, and leaves a new
/// sign to the SignField.
class OrnamentTool : public Tool {
public:
    OrnamentTool(Document& document, const std::string* propKind) : m_document(document), m_propKind(propKind) {}

    void press(const Pointer& pointer) override {
        Level level = m_document.level();
        std::vector<Ornament>& ornaments = ornamentsOf(level);
        m_held = ornamentAt(pointer.cell);
        m_label = isForProps() ? mw::tr("Move Prop") : mw::tr("Move Sign");
        if (m_held && pointer.erases) {
            ornaments.erase(ornaments.begin() + static_cast<std::ptrdiff_t>(*m_held));
            m_held.reset();
            m_label = isForProps() ? mw::tr("Remove Prop") : mw::tr("Remove Sign");
        } else if (!m_held && !pointer.erases && isForProps() && canStand(level.maze, pointer.cell)) {
            m_held = ornaments.size();
            ornaments.push_back({pointer.cell, *m_propKind});
            m_label = mw::tr("Add Prop");
        }
        m_grip = m_held ? ornaments[*m_held].at - pointer.cell : Cell();
        m_document.draft(std::move(level), m_label);
    }

    void drag(const Pointer& pointer) override {
        Level level = m_document.level();
        std::vector<Ornament>& ornaments = ornamentsOf(level);
        const Cell wanted = pointer.cell + m_grip;
        if (!m_held || !canStand(level.maze, wanted) || std::ranges::count(ornaments, wanted, &Ornament::at) > 0)
            return;
        ornaments[*m_held].at = wanted;
        m_document.draft(std::move(level), m_label);
    }

    QString hint(const Pointer& pointer) const override {
        if (ornamentAt(pointer.cell))
            return isForProps() ? mw::tr("Drag: move this prop  ·  Right button: remove it")
                                : mw::tr("Click: retype this sign  ·  Drag: move it  ·  Right button: remove it");
        return isForProps() ? mw::tr("Click a wall or void: add the chosen prop")
                            : mw::tr("Click: type a sign of up to %1 characters").arg(longestSign);
    }

private:
    bool isForProps() const { return m_propKind != nullptr; }
    std::vector<Ornament>& ornamentsOf(Level& level) const { return isForProps() ? level.props : level.signs; }

    std::optional<std::size_t> ornamentAt(Cell cell) const {
        const Level& level = m_document.level();
        const auto covers = [&](const Ornament& prop) {
            return propBox(level.maze, prop.at).contains(cell.x + 0.5, cell.y + 0.5);
        };
        return isForProps() ? findOrnament(level.props, cell, covers) : signAt(level, cell);
    }

    bool canStand(const Maze& maze, Cell cell) const {
        return maze.contains(cell) && (!isForProps() || isSolid(maze[cell]));
    }

    Document& m_document;
    const std::string* m_propKind;
    std::optional<std::size_t> m_held;
    /// From the pointer to the tile of the one that is held.
    Cell m_grip;
    QString m_label;
};

std::unique_ptr<Tool> makeOrnamentTool(Document& document, const std::string* propKind) {
    return std::make_unique<OrnamentTool>(document, propKind);
}

} // namespace mw
