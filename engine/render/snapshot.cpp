#include "engine/render/snapshot.h"

#include "engine/level/placement.h"
#include "engine/render/backdrop.h"
#include "engine/render/level_painter.h"

#include <QPainter>

namespace mw {
namespace {

constexpr int leastSnapshotTilePixels = 8;

/// A thumbnail is drawn larger and then shrunk, which keeps its outlines and lets the maze fill the box.
QSize canvasFor(QSize tiles, QSize pixels) {
    const QSize least = tiles * leastSnapshotTilePixels;
    if (pixels.expandedTo(least) == pixels)
        return pixels;
    return pixels.scaled(least, Qt::KeepAspectRatioByExpanding);
}

} // namespace

QImage renderLevel(const Level& level, QSize box, qreal pixelRatio, const Theme& theme) {
    const QSize pixels = box * pixelRatio;
    if (pixels.isEmpty())
        return {};
    const QSize tiles = sizeOf(level.maze);
    QImage image(canvasFor(tiles, pixels), QImage::Format_RGB32);
    QPainter painter(&image);
    Backdrop().paint(painter, theme.withColorsOf(level), image.rect());
    LevelPainter(theme, LevelPainter::Marks::Hidden)
        .paint(painter, level, placeGhosts(level), fitViewport(tiles, image.rect(), 1), image.rect());
    painter.end();
    image = image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace mw
