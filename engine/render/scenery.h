#pragma once

#include "engine/render/theme.h"

#include <QImage>
#include <QStringList>

#include <map>
#include <vector>

class QPainter;

namespace mw {

/// One coat of a wall's paint. Lengths are in tiles.
struct WallLayer {
    enum class Paint : std::uint8_t { Own, Wall, WallFill, Texture };

    Paint paint = Paint::Own;
    QColor ownColor;
    /// How far inside the wall's outline it begins, how soft that edge is, and how far it is moved down.
    qreal depth = 0;
    qreal blur = 0;
    qreal drop = 0;
};

/// The look of a place: :/sceneries/NAME.json, and the SVG files in :/sceneries/NAME. See docs/architecture.md.
struct Scenery {
    QString name;
    QString title;
    /// The kinds of prop that suit it.
    QStringList props;
    std::map<ColorRole, Rgb> colors;
    /// With none, walls are glowing outlines.
    std::vector<WallLayer> wallLayers;
    qreal wallInset = 0;
    qreal cornerRadius = 0;
    qreal roughness = 0;
    int moteCount = 0;
    /// In heights of the backdrop, and those a second.
    qreal moteSize = 0;
    QPointF moteDrift;

    /// Of a file such as "wall". Empty if the scenery has none. `color` takes the place of its currentColor.
    QByteArray svgOf(const char* part, const QColor& color = Qt::black) const;
};

/// The default one comes first.
QStringList sceneryNames();
/// The default one for an empty or unknown name.
const Scenery& sceneryNamed(const QString& name);

/// Stretches a drawing over `box`.
void drawSvg(QPainter& painter, const QByteArray& svg, const QRectF& box);
/// The same on a transparent picture.
QImage svgPicture(const QByteArray& svg, QSize pixels);

/// Every scenery's props, in the sceneries' order.
QStringList propKinds();
/// `side` logical pixels square. Null for an unknown kind.
QImage propPicture(const QString& kind, qreal side, qreal pixelRatio = 1);

} // namespace mw
