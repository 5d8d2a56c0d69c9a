#pragma once

#include "engine/render/theme.h"

#include <QImage>

#include <map>
#include <vector>

namespace mw {

/// In tiles. A prop grows to fill the solid tiles round it, up to three across.
QRectF propBox(const Maze& maze, Cell at);

/// A prop or a sign, ready to draw.
struct OrnamentPicture {
    QImage picture;
    /// In pixels from the maze's corner, and inside the maze.
    QPoint corner;

    QRect box() const { return {corner, picture.size()}; }
};

/// Makes and keeps the pictures of props and signs, for one theme and tile size.
class OrnamentArt {
public:
    OrnamentArt(const Theme& theme, int tilePixels) : m_theme(theme), m_tilePixels(tilePixels) {}

    /// Back to front, those that may reach into `tiles`.
    std::vector<OrnamentPicture> within(const Level& level, const QRect& tiles);

private:
    Theme m_theme;
    int m_tilePixels;
    /// By kind and side.
    std::map<std::pair<std::string, int>, QImage> m_props;
    /// By text and greatest width.
    std::map<std::pair<std::string, int>, QImage> m_signs;
};

} // namespace mw
