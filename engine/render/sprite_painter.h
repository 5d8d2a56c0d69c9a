#pragma once

#include "engine/render/theme.h"
#include "engine/scene/sprites.h"

#include <QImage>

class QPainter;

namespace mw {

/// Draws with curves into a square box. OpenGL does not antialias those: there, draw a spriteImage().
void drawSprite(QPainter& painter, const QRectF& box, const Sprite& sprite, const Theme& theme);

/// A transparent picture, `side` logical pixels square.
QImage spriteImage(const Sprite& sprite, const Theme& theme, qreal side, qreal pixelRatio = 1);

} // namespace mw
