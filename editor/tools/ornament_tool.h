#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"

namespace mw {

/// The place in the list of the sign whose board covers the cell.
std::optional<std::size_t> signAt(const Level& level, Cell cell);

/// Drags a prop or a sign, and removes one with the right button. It adds a prop where there is none, and leaves a new
/// sign to the canvas's SignField.
class OrnamentTool : public Tool {
public:
    /// It follows `propKind` as that changes. With none, it is the tool for signs.
    OrnamentTool(Document& document, const std::string* propKind) : m_document(document), m_propKind(propKind) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;

private:
    bool isForProps() const { return m_propKind != nullptr; }
    std::vector<Ornament>& ornamentsOf(Level& level) const { return isForProps() ? level.props : level.signs; }
    std::optional<std::size_t> ornamentAt(Cell cell) const;
    bool canStand(const Maze& maze, Cell cell) const;

    Document& m_document;
    const std::string* m_propKind;
    std::optional<std::size_t> m_held;
    /// From the pointer to the tile of the one that is held.
    Cell m_grip;
    QString m_label;
};

} // namespace mw
