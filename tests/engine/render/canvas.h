#pragma once

#include "engine/level/level.h"
#include "engine/render/viewport.h"

#include <QImage>

namespace mw::test {

/// A color that no theme has, so that unpainted pixels show.
inline constexpr QRgb unpainted = 0xffff00ff;

inline QImage blankCanvas(QSize size, qreal pixelRatio = 1) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(unpainted);
    return image;
}

inline int pixelsOfColor(const QImage& image, QRgb color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == color ? 1 : 0;
    return count;
}

inline Level levelToDraw(const std::vector<std::string>& rows) {
    return {.maze = mazeFromRows(rows).value_or(Maze())};
}

} // namespace mw::test
