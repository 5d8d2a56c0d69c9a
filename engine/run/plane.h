#pragma once

#include "engine/level/geometry.h"

#include <algorithm>
#include <cmath>

// Points and rectangles, in tiles or in pixels, for the code that has no Qt.
namespace mw {

struct Point {
    double x = 0;
    double y = 0;

    constexpr Point() = default;
    constexpr Point(double across, double down) : x(across), y(down) {}
    constexpr explicit Point(Cell cell) : Point(cell.x, cell.y) {}

    double length() const { return std::sqrt(x * x + y * y); }
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Point operator/(double divisor) const { return {x / divisor, y / divisor}; }
    bool operator==(const Point&) const = default;
};

struct Rect {
    Point corner;
    Point size;

    Point center() const { return corner + size / 2; }
    Rect grownBy(double margin) const { return {corner - Point(margin, margin), size + Point(margin, margin) * 2}; }
    Point nearestTo(Point point) const {
        return {std::max(corner.x, std::min(point.x, corner.x + size.x)),
                std::max(corner.y, std::min(point.y, corner.y + size.y))};
    }
    Rect including(Point point) const {
        const Point least(std::min(corner.x, point.x), std::min(corner.y, point.y));
        return {least, Point(std::max(corner.x + size.x, point.x), std::max(corner.y + size.y, point.y)) - least};
    }
    bool contains(Point point) const { return nearestTo(point) == point; }
    bool operator==(const Rect&) const = default;
};

/// The nearest point that lies on a device pixel's corner.
inline Point snapped(Point point, double pixelRatio) {
    return Point(std::floor(point.x * pixelRatio + 0.5), std::floor(point.y * pixelRatio + 0.5)) / pixelRatio;
}

} // namespace mw
