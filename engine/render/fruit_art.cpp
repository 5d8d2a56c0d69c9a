#include "engine/render/art.h"

// Fruits keep their natural colors in every theme, and each has an outline of its own.
namespace mw::art {
namespace {

constexpr QColor leafGreen(0x4f, 0xcf, 0x6a);
constexpr QColor stemBrown(0xb5, 0x7f, 0x4d);
constexpr QColor seedBlack(0x2a, 0x1a, 0x26);

void drawLeaf(QPainter& painter, QPointF from, QPointF to) {
    const QPointF middle = (from + to) / 2;
    const QPointF across = QPointF(from.y() - to.y(), to.x() - from.x()) * 0.4;
    solid(painter, curves({from, middle + across, to, middle - across, from}), leafGreen);
}

void drawShine(QPainter& painter, QPointF at, qreal radius) {
    disc(painter, at, radius * 0.8, radius, withAlpha(Qt::white, 0.55));
}

void drawBerries(QPainter& painter) {
    drawLeaf(painter, {0, -0.3}, {0.46, -0.64});
    drawLeaf(painter, {0, -0.3}, {-0.36, -0.62});
    for (const QPointF at : {QPointF(0, -0.18), QPointF(-0.3, 0.26), QPointF(0.3, 0.28)}) {
        disc(painter, at, 0.32, shaded(QColor(0xff, 0x4f, 0x8b), at.y() - 0.3, at.y() + 0.3));
        drawShine(painter, at + QPointF(-0.11, -0.11), 0.07);
    }
}

void drawPear(QPainter& painter) {
    stroke(painter, curves({{0, -0.45}, {0, -0.62}, {-0.1, -0.7}}), 0.08, stemBrown);
    drawLeaf(painter, {0.02, -0.54}, {0.44, -0.66});
    solid(painter,
          mirrored(
              curves({{0, -0.48}, {0.2, -0.48}, {0.23, -0.24}, {0.26, -0.08}, {0.38, 0.06}, {0.64, 0.6}, {0, 0.62}})),
          shaded(QColor(0xcb, 0xe3, 0x4c)));
    drawShine(painter, {-0.22, 0.2}, 0.1);
}

void drawLemon(QPainter& painter) {
    painter.rotate(55);
    drawLeaf(painter, {0, -0.56}, {-0.5, -0.6});
    solid(painter,
          mirrored(curves({{0, -0.64},
                           {0.08, -0.62},
                           {0.12, -0.53},
                           {0.42, -0.38},
                           {0.43, 0},
                           {0.42, 0.38},
                           {0.12, 0.53},
                           {0.08, 0.62},
                           {0, 0.64}})),
          shaded(QColor(0xff, 0xe8, 0x4a)));
    drawShine(painter, {-0.22, -0.05}, 0.1);
}

void drawPlum(QPainter& painter) {
    stroke(painter, curves({{0, -0.36}, {0, -0.56}, {0.12, -0.66}}), 0.08, stemBrown);
    drawLeaf(painter, {0, -0.48}, {-0.48, -0.6});
    disc(painter, {0, 0.1}, 0.5, 0.53, shaded(QColor(0x9a, 0x5c, 0xf0)));
    stroke(painter, curves({{0.02, -0.38}, {0.36, 0.05}, {0.12, 0.52}}), 0.05, withAlpha(seedBlack, 0.35));
    drawShine(painter, {-0.24, -0.08}, 0.11);
}

void drawKiwi(QPainter& painter) {
    disc(painter, {}, 0.6, stemBrown);
    disc(painter, {}, 0.52, shaded(QColor(0x7d, 0xd8, 0x45)));
    disc(painter, {}, 0.17, QColor(0xf6, 0xfb, 0xd0));
    for (int seed = 0; seed < 10; ++seed) {
        disc(painter, {0, 0.3}, 0.032, 0.06, seedBlack);
        painter.rotate(36);
    }
}

void drawMelonSlice(QPainter& painter) {
    painter.rotate(-18);
    const auto layer = [&](qreal radius, const QBrush& brush) {
        painter.setBrush(brush);
        painter.drawPie(QRectF(-radius, -0.6 - radius, 2 * radius, 2 * radius), -122 * 16, 64 * 16);
    };
    layer(1.2, leafGreen);
    layer(1.07, QColor(0xf0, 0xff, 0xd8));
    layer(1.0, shaded(QColor(0xff, 0x55, 0x66)));
    for (const QPointF at : {QPointF(0, -0.16), QPointF(-0.19, 0.12), QPointF(0.19, 0.12)})
        disc(painter, at, 0.045, 0.075, seedBlack);
}

void drawPineapple(QPainter& painter) {
    for (const QPointF tip : {QPointF(-0.38, -0.56), QPointF(0, -0.76), QPointF(0.38, -0.56)})
        drawLeaf(painter, {0, -0.2}, tip);
    disc(painter, {0, 0.2}, 0.42, 0.48, shaded(QColor(0xff, 0xb2, 0x38)));
    for (const qreal side : {-1.0, 1.0})
        for (const QPointF shift : {QPointF(0.12 * side, -0.12), QPointF(-0.12 * side, 0.12)})
            stroke(painter, lines({{-0.24 * side, -0.04}, {0.24 * side, 0.44}}).translated(shift), 0.05, stemBrown);
}

void drawStarFruit(QPainter& painter) {
    painter.rotate(12);
    const QColor gold(0xff, 0xd9, 0x5e);
    for (int lobe = 0; lobe < 5; ++lobe) {
        solid(painter, mirrored(curves({{0, -0.68}, {0.2, -0.45}, {0.22, -0.2}, {0.1, 0}, {0, 0}})), gold);
        painter.rotate(72);
    }
    for (int seed = 0; seed < 5; ++seed) {
        disc(painter, {0, -0.22}, 0.045, 0.1, stemBrown);
        painter.rotate(72);
    }
}

} // namespace

void draw(QPainter& painter, const FruitSprite& fruit, const Theme& theme) {
    constexpr std::array<void (*)(QPainter&), FruitSprite::kinds> drawings{
        drawBerries, drawPear, drawLemon, drawPlum, drawKiwi, drawMelonSlice, drawPineapple, drawStarFruit};
    halo(painter, {}, 0.95, withAlpha(theme.dot, 0.2));
    drawings[static_cast<std::size_t>(fruit.kind) % drawings.size()](painter);
}

} // namespace mw::art
