#include "engine/render/snapshot.h"

#include "engine/level/placement.h"
#include "engine/render/level_painter.h"

#include <QPainter>

namespace mw {

QImage renderLevel(const Level& level, QSize box, qreal pixelRatio, const Theme& theme) {
    const QSize pixels = box * pixelRatio;
    if (pixels.isEmpty())
        return {};
    // A maze with more tiles than the box has pixels is drawn larger, then shrunk.
    const QSize tiles = sizeOf(level.maze);
    const QSize drawn =
        pixels.expandedTo(tiles) == pixels ? pixels : pixels.scaled(tiles, Qt::KeepAspectRatioByExpanding);
    QImage image(drawn, QImage::Format_RGB32);
    image.fill(theme.withColorsOf(level).background);
    QPainter painter(&image);
    LevelPainter(theme, LevelPainter::Marks::Hidden)
        .paint(painter, level, placeGhosts(level), fitViewport(tiles, image.rect(), 1), image.rect());
    painter.end();
    image = image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace mw
