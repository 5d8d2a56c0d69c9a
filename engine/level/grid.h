#pragma once

#include "engine/level/geometry.h"

#include <vector>

namespace mw {

/// One value for each tile of a maze, in reading order.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& fill = {})
        : m_width(width), m_height(height), m_values(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    int size() const { return m_width * m_height; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height; }
    int indexOf(Cell cell) const { return cell.y * m_width + cell.x; }
    Cell cellAt(int index) const { return {index % m_width, index / m_width}; }

    T& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    const std::vector<T>& values() const { return m_values; }
    bool operator==(const Grid&) const = default;

    /// The one neighbor rule: each edge joins the opposite edge.
    Cell neighbor(Cell cell, Direction direction) const {
        const Cell next = cell + offset(direction);
        return {wrap(next.x, m_width), wrap(next.y, m_height)};
    }

    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (int y = 0; y < m_height; ++y)
            for (int x = 0; x < m_width; ++x)
                visit(Cell{x, y});
    }

    template <typename Test>
    std::vector<Cell> cellsWhere(Test test) const {
        std::vector<Cell> cells;
        forEachCell([&](Cell cell) {
            if (test(cell))
                cells.push_back(cell);
        });
        return cells;
    }

private:
    static int wrap(int value, int limit) {
        if (value < 0)
            return limit - 1;
        return value < limit ? value : 0;
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

} // namespace mw
